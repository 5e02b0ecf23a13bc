import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import type * as DuckDb from "@duckdb/node-api";
import type { Session } from "./connector";

export interface SessionOptions {
  /** Its scratch folder is made in here. */
  readonly directory: string;
  readonly signal: AbortSignal;
  readonly memoryLimitBytes?: number;
}

export interface OwnedSession extends Session {
  /** How far the current statement is, from 0 to 1, when DuckDB can tell. */
  progress(): number | undefined;
  close(): Promise<void>;
}

export async function openSession({
  directory,
  signal,
  memoryLimitBytes,
}: SessionOptions): Promise<OwnedSession> {
  // Importing a CommonJS package makes Node parse all of its files a second time, to find their exports.
  const { DuckDBInstance } = createRequire(import.meta.url)("@duckdb/node-api") as typeof DuckDb;
  await mkdir(directory, { recursive: true });
  const scratch = await mkdtemp(join(directory, "session-"));
  const instance = await DuckDBInstance.create(":memory:", {
    temp_directory: join(scratch, "spill"),
    autoinstall_known_extensions: "false",
    autoload_known_extensions: "false",
    ...(memoryLimitBytes && { memory_limit: `${memoryLimitBytes}B` }),
  });
  const connection = await instance.connect();
  await connection.run(`
    SET TimeZone = 'UTC';
    SET max_expression_depth = 20000;
    -- It would run an IN of five values or more as a join, which does not keep rows in order.
    SET disabled_optimizers = 'in_clause';
    SET enable_progress_bar = true;
    SET enable_progress_bar_print = false`);

  async function interruptible<T>(work: () => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    // A statement clears the interrupt flag when it starts, so one call could come too early.
    const watch = setInterval(() => signal.aborted && connection.interrupt(), 50);
    try {
      return await work();
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    } finally {
      clearInterval(watch);
    }
  }

  return {
    scratch,
    signal,
    run: (sql) => interruptible(async () => (await connection.run(sql)).rowsChanged),
    rows: (sql) =>
      interruptible(async () =>
        (await connection.runAndReadAll(sql))
          .getRows()
          .map((row) => row.map((cell) => (cell === null ? null : String(cell)))),
      ),
    progress: () => (connection.progress.percentage < 0 ? undefined : connection.progress.percentage / 100),
    close: async () => {
      connection.closeSync();
      instance.closeSync();
      await rm(scratch, { recursive: true, force: true });
    },
  };
}
