import { readFile } from "node:fs/promises";
import { didYouMean, fail } from "@sluice/language";
import readXlsxFile from "read-excel-file/node";
import { HEAD_ROWS, tableStart } from "../files/read/header";
import type { FormatReader, Layout, LocalFile, Part, ReadContext } from "../files/read/layout";
import { writeCopy } from "../files/read/text";
import { csvScan, USUAL_RECORD_BYTES } from "./csv-layout";
import { csvLine } from "./csv-records";

const DAY_MS = 86_400_000;
/** Day 0 of Excel's calendar, on which it keeps a time that has no date. */
const DAY_ZERO = "1899-12-30";

export interface Workbook {
  /** The names of all its sheets. */
  readonly sheets: readonly string[];
  readonly sheet: string;
  /** The chosen sheet, with every cell as text. */
  readonly grid: readonly (readonly string[])[];
}

export async function readWorkbook(file: LocalFile, wanted?: string): Promise<Workbook> {
  const bytes = await readFile(file.path);
  // Whole numbers stay as they are written, since some have more digits than a double.
  const parseNumber = (text: string): string => (/^-?\d+$/.test(text) ? text : String(Number(text)));
  const all = await readXlsxFile(bytes, { trim: false, parseNumber }).catch(() =>
    fail({
      code: "broken_file",
      message: `${file.name} cannot be read as an Excel workbook.`,
      hint: "Save it as .xlsx, without a password.",
    }),
  );
  const sheets = all.map(({ sheet }) => sheet);
  const chosen =
    wanted === undefined
      ? (all.find(({ data }) => data.length > 0) ?? all[0])
      : all.find(({ sheet }) => sheet.toLowerCase() === wanted.toLowerCase());
  if (!chosen) {
    return fail({
      code: "unknown_sheet",
      message: `${file.name} has no sheet named ${wanted}. It has ${sheets.join(", ")}.`,
      hint: didYouMean(wanted ?? "", sheets),
    });
  }
  return { sheets, sheet: chosen.sheet, grid: chosen.data.map((row) => row.map(cellText)) };
}

function cellText(cell: unknown): string {
  if (typeof cell === "string" || typeof cell === "boolean") return String(cell);
  if (!(cell instanceof Date)) return "";
  // A time is stored as a fraction of a day, which can fall just short of its second.
  const time = cell.getTime() + ((cell.getTime() + 1) % 1000 === 0 ? 1 : 0);
  const [day, clock] = new Date(time)
    .toISOString()
    .replace(/(?:\.000)?Z$/, "")
    .split("T") as [string, string];
  if (day === DAY_ZERO) return clock;
  return time % DAY_MS === 0 ? day : `${day} ${clock}`;
}

/** Each sheet is copied to a CSV file, and its types are inferred like those of any other. */
export const readExcel: FormatReader = async (files, context) => {
  const layouts = new Map<string, Layout>();
  const parts: Part[] = [];
  for (const file of files) {
    context.session.signal.throwIfAborted();
    const table = await tableOf(file, context);
    if (!table) continue;
    const { headings, rows } = table;
    const lines = [
      "rows\n",
      ...rows.map((row) =>
        csvLine(
          headings.map((_, index) => row[index] ?? ""),
          ",",
        ),
      ),
    ];
    const recordBytes = lines.reduce((most, line) => Math.max(most, line.length * 3), USUAL_RECORD_BYTES);
    const key = JSON.stringify([headings, recordBytes]);
    const layout: Layout = layouts.get(key) ?? {
      ...csvScan({ delimiter: ",", headings, skip: 1, recordBytes }),
      notation: "exact",
      lineOf: async (part, field, value) => {
        const again = part.file === file ? table : await tableOf(part.file, context);
        const at = again?.rows.findIndex((row) => row[layout.fields.indexOf(field)] === value) ?? -1;
        return again && at >= 0 ? again.firstLine + at : undefined;
      },
    };
    layouts.set(key, layout);
    parts.push({ file, path: await writeCopy(context.session, [lines.join("")]), layout });
  }
  return parts;
};

interface Table {
  readonly headings: NonNullable<ReturnType<typeof tableStart>>["headings"];
  readonly rows: Workbook["grid"];
  readonly firstLine: number;
}

async function tableOf(file: LocalFile, { options }: ReadContext): Promise<Table | undefined> {
  const { skip = 0 } = options;
  const grid = (await readWorkbook(file, options.sheet)).grid.slice(skip);
  const top = Math.max(
    0,
    grid.findIndex((row) => row.some(Boolean)),
  );
  const start = tableStart(grid.slice(0, top + HEAD_ROWS), options, file.name);
  return start && { ...start, rows: grid.slice(start.rowsAbove), firstLine: skip + start.rowsAbove + 1 };
}
