import type { ReadOptions } from "@sluice/documents";
import { fail } from "@sluice/language";
import { isBlank } from "./header";
import type { LocalFile } from "./layout";
import { bytesAt } from "./text";

type Row = readonly string[];

const WORDS = String.raw`(?:grand[ -]?)?(?:totale?s?|totaal|totalt|sum|summe|summa|somme|gesamt\p{L}*|ergebnis|razem|итого|合计|合計|总计)`;
/** `Total`, `Grand total:` or `Total (EUR)`, but not `TotalEnergies`. */
const LABEL = new RegExp(String.raw`^[^\p{L}\p{N}]*${WORDS}(?![\p{L}\p{N}])`, "iu");
const ONLY_LABEL = new RegExp(String.raw`${LABEL.source}[\s:]*$`, "iu");
const NUMBER = /^[^\p{L}\d]*\d[^\p{L}]*$/u;
/** A spreadsheet adds up exact values and shows them rounded. */
const TOLERANCE = 0.001;

const TAIL = Buffer.alloc(16 * 1024);
const FILLER = new Set(Buffer.from('\r\n\t ,;|"'));

/** Whether the last line of a plain UTF-8 file starts like a row of totals. `whole` saves reading it again. */
export function mayEndInTotals({ path, bytes }: LocalFile, whole?: Buffer): boolean {
  const tail = whole ?? bytesAt(path, TAIL, Math.max(0, bytes - TAIL.length));
  let end = tail.length;
  while (end > 0 && FILLER.has(tail[end - 1]!)) end--;
  let start = end;
  while (start > 0 && tail[start - 1] !== 0x0a && tail[start - 1] !== 0x0d) start--;
  return LABEL.test(tail.toString("utf8", start, end));
}

/** A cell's value with a decimal point and with a decimal comma, since the column's notation is not known yet. */
function readings(cell: string): number[] {
  if (!NUMBER.test(cell)) return [0, 0];
  const sign = /^[^\d]*[-(−]/.test(cell) ? -1 : 1;
  const digits = [cell.replace(/[^\d.]/g, ""), cell.replace(/[^\d,]/g, "").replace(",", ".")];
  return digits.map((each) => sign * Number(each));
}

/** Holds back a table's last row until it is known not to be the total of those above, which would double every sum. */
export class TotalsRow {
  readonly #file: LocalFile;
  readonly #wanted: ReadOptions["totals"];
  readonly #sums: number[][] = [];
  #held: Row[] = [];

  constructor(file: LocalFile, { totals }: ReadOptions) {
    this.#file = file;
    this.#wanted = totals;
  }

  /** The rows that are now known to be data. */
  take(rows: readonly Row[]): readonly Row[] {
    if (this.#wanted === "keep") return rows;
    const all = [...this.#held, ...rows];
    const last = all.findLastIndex((row) => !isBlank(row));
    this.#held = last < 0 ? [] : all.splice(last);
    for (const row of all) {
      for (const [column, cell] of row.entries()) {
        const sums = (this.#sums[column] ??= [0, 0]);
        for (const [index, value] of readings(cell).entries()) sums[index]! += value;
      }
    }
    return all;
  }

  /** What is left at the end of the table. */
  finish(): readonly Row[] {
    const [row = []] = this.#held;
    const label = row.find((cell) => cell.trim() !== "") ?? "";
    if (!LABEL.test(label)) return this.#held;
    const total = row.find((cell, column) =>
      readings(cell).some(
        (value, index) => Math.abs(value - (this.#sums[column]?.[index] ?? 0)) < Math.abs(value) * TOLERANCE,
      ),
    );
    if (this.#wanted === "skip" && (total !== undefined || ONLY_LABEL.test(label))) return [];
    if (total === undefined) return this.#held;
    return fail({
      code: "totals_row",
      message: `The last row of ${this.#file.name} (${label.trim()}, ${total.trim()}) adds up the rows above it, so as data it would count them twice.`,
      hint: "Say what it is, with read: { totals: skip } or read: { totals: keep }.",
    });
  }
}
