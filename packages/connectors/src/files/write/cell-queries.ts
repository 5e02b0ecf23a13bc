import { type Dialect, duckdb } from "@sluice/compiler";
import type { TargetLocation } from "@sluice/documents";
import type { Column } from "@sluice/language";
import type { Rows } from "../../connector";
import { matchColumns, namedColumns } from "../../target-rules";
import { textOf } from "./cell-text";
import { cellName, type Incoming, type Layout } from "./layout";

/** For each of the layout's cells, the column that fills it. */
export function placed(
  target: TargetLocation,
  layout: Layout,
  columns: readonly Column[],
  dialect: Dialect = duckdb,
): (Incoming | undefined)[] {
  const incoming = columns.map((column) => ({ ...column, sql: dialect.quoteName(column.name) }));
  return matchColumns(target, incoming, layout.columns);
}

/** The rows as the layout's cells, followed by the text of their partition columns. */
export function newCells(
  target: TargetLocation,
  layout: Layout,
  rows: Rows,
  partitions: readonly Column[] = [],
): string {
  const inFile = rows.columns.filter((column) => !partitions.includes(column));
  const list = [
    ...placed(target, layout, inFile).map(
      (value, index) => `${layout.cell(index, value)} AS ${cellName(index)}`,
    ),
    ...(layout.keepsOriginals ? ["CAST(NULL AS VARCHAR) AS original"] : []),
    ...partitions.map(
      ({ name, type }, index) => `${textOf(`incoming.${duckdb.quoteName(name)}`, type)} AS p${index}`,
    ),
  ];
  return `SELECT ${list.join(", ")} FROM (${rows.sql}) AS incoming`;
}

/** The stored rows in their order, updated where a key matches, then the new rows. Other columns keep their cells. */
export function mergedCells(target: TargetLocation, layout: Layout, stored: string, rows: Rows): string {
  const values = placed(target, layout, rows.columns);
  const matches = namedColumns(target, rows.columns, target.keys).map((key) => {
    const cell = cellName(values.findIndex((value) => value?.name === key.name));
    return `${layout.key(`old.${cell}`, key)} = ${layout.key(`new.${cell}`, key)}`;
  });
  const list = values.map((value, index) => {
    const cell = cellName(index);
    return value
      ? `CASE WHEN new.place IS NULL THEN old.${cell} ELSE new.${cell} END AS ${cell}`
      : `old.${cell}`;
  });
  if (layout.keepsOriginals) list.push("CASE WHEN new.place IS NULL THEN old.original END AS original");
  const numbered = (cells: string): string => `(SELECT *, row_number() OVER () AS place FROM (${cells}))`;
  return `SELECT ${list.join(", ")} FROM ${numbered(stored)} AS old
    FULL JOIN ${numbered(newCells(target, layout, rows))} AS new ON ${matches.join(" AND ")}
    ORDER BY old.place NULLS LAST, new.place`;
}
