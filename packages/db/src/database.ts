import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type { Signals } from "./signals";

/** A connection or a transaction. Inside a transaction use only its own: on PGlite the outer one would wait forever. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  readonly db: Db;
  /** True when this process is the only one that can have it open. */
  readonly embedded: boolean;
  readonly signals: Signals;
  close(): Promise<void>;
}

export function only<Row>(rows: readonly Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error("The statement returned no row.");
  return row;
}

/** Splits rows so that no statement has more values than the protocol can carry. */
export function batches<Row>(rows: readonly Row[], size = 500): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, n) =>
    rows.slice(n * size, (n + 1) * size),
  );
}

/** The driver's own error. Drizzle's wrapper spells out the statement's values, which must stay out of logs. */
export function withoutValues(error: unknown): unknown {
  if (!(error instanceof Error) || !("params" in error) || !(error.cause instanceof Error)) return error;
  const { message, stack, code } = error.cause as Error & { code?: string };
  return Object.assign(new Error(message), { stack, code });
}
