import {
  addUnits,
  formatTime,
  isoDate,
  isoDateTime,
  MONTH_NAMES,
  overlaps,
  parseTimeFormat,
  startOf,
  TIME_FIELDS,
  wallTime,
  type FormatSymbol,
  type FormatToken,
  type Period,
} from "@sluice/language";
import type { Declaration } from "../declaration";
import { periodOf } from "../types/times";
import type { Value } from "../value";

const ISO_FORMAT = "yyyy-MM-dd";
/** Two-digit years from here on are in the 1900s, as in POSIX. */
const CENTURY_PIVOT = 69;

function formatOf({ format = ISO_FORMAT }: Declaration): FormatToken[] {
  return parseTimeFormat(format);
}

/** The type of the column that captures a DATE_RANGE. */
export function capturedRangeType(declaration: Declaration): "DATE" | "DATETIME" {
  const hasClock = formatOf(declaration).some((token) => token.kind === "field" && token.field === "hour");
  return hasClock ? "DATETIME" : "DATE";
}

function digitsAt(name: string, at: number, count: number): number | undefined {
  let number = 0;
  for (let index = at; index < at + count; index++) {
    const digit = name.charCodeAt(index) - 48;
    if (!(digit >= 0 && digit <= 9)) return undefined;
    number = number * 10 + digit;
  }
  return number;
}

/** Offers each way to read a field at this place, longest first, until one is taken. */
function readField(
  symbol: FormatSymbol,
  name: string,
  at: number,
  take: (number: number, end: number) => boolean,
): boolean {
  if (symbol === "MMM" || symbol === "MMMM") {
    return MONTH_NAMES.some((month, index) => {
      const spelled = (symbol === "MMM" ? month.slice(0, 3) : month).toLowerCase();
      return (
        name.slice(at, at + spelled.length).toLowerCase() === spelled && take(index + 1, at + spelled.length)
      );
    });
  }
  for (let width = Math.max(2, symbol.length); width >= symbol.length; width--) {
    const number = digitsAt(name, at, width);
    if (number === undefined) continue;
    const century = symbol !== "yy" ? 0 : number < CENTURY_PIVOT ? 2000 : 1900;
    if (take(century + number, at + width)) return true;
  }
  return false;
}

/** Finds, in a name, the times that a DATE_RANGE's format spells and its range overlaps. */
export class RangeMatcher {
  private readonly format: readonly FormatToken[];
  private readonly range: Period;
  private readonly hasClock: boolean;

  constructor({ text, declaration }: Value) {
    this.format = formatOf(declaration);
    this.range = periodOf(text ?? "all");
    this.hasClock = capturedRangeType(declaration) === "DATETIME";
  }

  /** The start of a period, as a captured column holds it. */
  iso(start: number): string {
    return this.hasClock ? isoDateTime(start) : isoDate(start);
  }

  /** How the format spells the range, if the range is exactly the period that this names. */
  soleName(): string | undefined {
    const { start, end } = this.range;
    const unit = TIME_FIELDS.findLast((field) =>
      this.format.some((token) => token.kind === "field" && token.field === field),
    );
    if (!unit || !Number.isFinite(end - start)) return undefined;
    const isWhole = startOf(start, unit) === start && addUnits(start, 1, unit) === end;
    return isWhole ? formatTime(start, this.format) : undefined;
  }

  /** The text that every time in the range starts with. */
  prefix(): string {
    const [first, last] = [this.range.start, this.range.end - 1];
    const varies = this.format.findIndex(
      (token) =>
        token.kind === "field" &&
        (["M", "d", "MMM", "MMMM"].includes(token.symbol) ||
          !Number.isFinite(last - first) ||
          startOf(first, token.field) !== startOf(last, token.field)),
    );
    return formatTime(first, varies < 0 ? this.format : this.format.slice(0, varies));
  }

  /**
   * Offers each time that starts at `from` to `rest`, until it returns true. With `isFolder`, a name
   * that ends inside the format is enough if what it has spelled so far can still be in the range.
   */
  match(
    name: string,
    from: number,
    isFolder: boolean,
    rest: (end: number, start: number) => boolean,
  ): boolean {
    const fields: (number | undefined)[] = [];
    const step = (index: number, at: number): boolean => {
      const token = this.format[index];
      if (!token) {
        const start = this.startInRange(fields);
        return start !== undefined && rest(at, start);
      }
      if (
        isFolder &&
        (at === name.length || (token.kind === "literal" && token.text.startsWith(name.slice(at))))
      )
        return this.startInRange(fields) !== undefined;
      if (token.kind === "literal")
        return name.startsWith(token.text, at) && step(index + 1, at + token.text.length);
      const slot = TIME_FIELDS.indexOf(token.field);
      const earlier = fields[slot];
      return readField(token.symbol, name, at, (number, end) => {
        if (earlier !== undefined && earlier !== number) return false;
        fields[slot] = number;
        if (step(index + 1, end)) return true;
        fields[slot] = earlier;
        return false;
      });
    };
    return step(0, from);
  }

  /** Where the period starts that the leading fields spell, if it is real and overlaps the range. */
  private startInRange(fields: readonly (number | undefined)[]): number | undefined {
    let known = 0;
    while (fields[known] !== undefined) known++;
    const unit = TIME_FIELDS[known - 1];
    if (!unit) return -Infinity;
    const start = wallTime(fields.slice(0, known));
    if (start === undefined) return undefined;
    return overlaps(this.range, { start, end: addUnits(start, 1, unit) }) ? start : undefined;
  }
}
