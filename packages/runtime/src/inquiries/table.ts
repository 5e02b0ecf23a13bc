import { duckdb, type Table, textSql } from "@sluice/compiler";
import type { Rows, Session } from "@sluice/connectors";
import type { Column } from "@sluice/language";

export function cellSql({ name, type }: Column): string {
  return textSql(duckdb, duckdb.quoteName(name), type);
}

export async function tableOf({ sql, columns }: Rows, limit: number, session: Session): Promise<Table> {
  const shown = columns.map(({ name, type }) => ({ name, type }));
  if (columns.length === 0) return { columns: shown, rows: [], sampled: false, more: false };
  const rows = await session.rows(
    `SELECT ${columns.map(cellSql).join(", ")} FROM (${sql}) LIMIT ${Math.trunc(limit) + 1}`,
  );
  return { columns: shown, rows: rows.slice(0, limit), sampled: false, more: rows.length > limit };
}
