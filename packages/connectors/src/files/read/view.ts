import type { Session } from "../../connector";
import type { Reading } from "./reading";
import { cellName } from "./scan";
import type { Slot } from "./slots";
import { cleanSql } from "./spellings";
import { quoteName, typeSql } from "./sql";

export interface ViewColumn {
  readonly slot: Slot;
  readonly reading: Reading;
  /** Every value is known to fit the reading. */
  readonly proven: boolean;
}

export interface ViewPlan {
  /** Tells this source's errors from those of others. */
  readonly id: string;
  /** From `rowsSql`, with the cells of all the slots named here. */
  readonly rows: string;
  readonly columns: readonly ViewColumn[];
  /** Slots that are believed to have a value in every row, which proves that no row is blank, or in none. */
  readonly alwaysFilled?: Slot;
  readonly neverFilled: readonly Slot[];
}

/** A cell that the view refused. */
export interface Misfit {
  readonly slot: number;
  readonly file: number;
  readonly value: string;
}

/** The `slot` of a misfit that is a row which may be blank. */
export const WHOLE_ROW = -1;

function raiseSql(id: string, slot: number, cell: string): string {
  return `error(concat('<misfit ${id} ${slot} ', file, '>', left(${cell}, 200), '</misfit>'))`;
}

export function misfitIn(message: string, id: string): Misfit | undefined {
  const [, slot, file, value] =
    new RegExp(`<misfit ${id} (-?\\d+) (\\d+)>([^]*?)</misfit>`).exec(message) ?? [];
  return value === undefined ? undefined : { slot: Number(slot), file: Number(file), value };
}

const castName = (slot: Slot): string => `cast${slot.index}`;

/** The column's value, with a check that raises a misfit unless none is needed. */
function valueSql(id: string, { slot, reading, proven }: ViewColumn): { sql: string; checked: boolean } {
  const cell = cellName(slot);
  const raise = raiseSql(id, slot.index, cell);
  const checked = (sql: string): { sql: string; checked: boolean } => ({ sql, checked: true });
  const length = slot.declared?.length;
  const { convert, castIsExact } = reading;
  if (!convert) {
    if (length !== undefined)
      return checked(`CASE WHEN length(${cell}) > ${length} THEN ${raise} ELSE ${cell} END`);
    if (reading.empty && !proven)
      return checked(`CASE WHEN ${cleanSql(cell)} IS NULL THEN ${cell} ELSE ${raise} END`);
    return { sql: cell, checked: false };
  }
  if (proven) {
    const sql = reading.castable ? `TRY_CAST(${cell} AS ${typeSql(reading.type)})` : convert(cleanSql(cell));
    return { sql, checked: false };
  }
  const quick = castIsExact ? `WHEN ${castIsExact(cell, castName(slot))} THEN ${castName(slot)}` : "";
  return checked(
    `CASE ${quick} WHEN ${cleanSql(cell)} IS NULL THEN NULL ELSE coalesce(${convert(cleanSql(cell))}, ${raise}) END`,
  );
}

/** A `SELECT` of the columns under their own names, which checks what is only believed on every row. */
export function viewSql({ id, rows, columns, alwaysFilled, neverFilled }: ViewPlan): string {
  const values = columns.map((column) => valueSql(id, column));
  const checking = values.some(({ checked }) => checked);
  const selected = values.map(({ sql, checked }, index) => {
    // DuckDB moves a filter below a projection unless it uses a value that can raise an error, so all can.
    const pinned = checking && !checked ? `CASE WHEN file >= 0 THEN ${sql} ELSE error('no file') END` : sql;
    return `${pinned} AS ${quoteName(columns[index]!.slot.name)}`;
  });
  const casts = columns
    .filter(({ reading, proven }) => reading.castIsExact && !proven)
    .map(
      ({ slot, reading }) => `TRY_CAST(${cellName(slot)} AS ${typeSql(reading.type)}) AS ${castName(slot)}`,
    );

  const guards = neverFilled.map((slot) => {
    const cell = cellName(slot);
    return `WHEN ${cleanSql(cell)} IS NOT NULL THEN ${raiseSql(id, slot.index, cell)}`;
  });
  if (alwaysFilled) {
    const cell = cellName(alwaysFilled);
    guards.push(
      `WHEN ${cell} >= '!' THEN true WHEN ${cleanSql(cell)} IS NULL THEN ${raiseSql(id, WHOLE_ROW, "''")}`,
    );
  }
  const where = guards.length > 0 ? ` WHERE CASE ${guards.join(" ")} ELSE true END` : "";
  return `SELECT ${selected.join(", ") || "true AS present"} FROM (SELECT ${["*", ...casts].join(", ")} FROM (${rows})${where})`;
}

/** Creates the view, over only the first `sample` rows if that is given. True if rows were left out. */
export async function attachSample(
  session: Session,
  view: string,
  select: string,
  sample?: number,
): Promise<boolean> {
  const createView = (sql: string): Promise<number> =>
    session.run(`CREATE OR REPLACE TEMP VIEW ${quoteName(view)} AS ${sql}`);
  if (sample === undefined) {
    await createView(select);
    return false;
  }
  const table = quoteName(`${view} sample`);
  await session.run(`CREATE OR REPLACE TEMP TABLE ${table} AS ${select} LIMIT ${sample + 1}`);
  await createView(`SELECT * FROM ${table} LIMIT ${sample}`);
  return (await session.rows(`SELECT 1 FROM ${table} OFFSET ${sample}`)).length > 0;
}
