// Rows travel in PostgreSQL's own text form, which is exact and the same on PGlite. It needs no table to be named here.
import { createReadStream } from "node:fs";
import { copyFile, mkdir, open, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { fail } from "@sluice/language";
import { type SQL, sql } from "drizzle-orm";
import type { Db } from "./database";

/** What only matters to processes that are running now. */
const LEFT_OUT = ["locks", "sign_in_attempts"];
const BATCH = { rows: 200, characters: 4_000_000 };
const LONGEST_WAIT_MS = 10 * 60_000;

export interface Dump {
  /** How many migrations had been applied. */
  readonly schema: number;
  /** The number of rows in each. */
  readonly tables: Readonly<Record<string, number>>;
}

async function rowsOf<Row>(db: Db, query: SQL): Promise<Row[]> {
  const result = (await db.execute(query)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? result : result.rows;
}

async function tableNames(db: Db): Promise<string[]> {
  const rows = await rowsOf<{ name: string }>(
    db,
    sql`select tablename::text as name from pg_tables where schemaname = current_schema() order by 1`,
  );
  return rows.map(({ name }) => name).filter((name) => !LEFT_OUT.includes(name));
}

async function schemaLevel(db: Db): Promise<number> {
  return db.$count(sql`drizzle.__drizzle_migrations`);
}

async function dumpTable(tx: Db, table: string, folder: string): Promise<number> {
  const file = await open(join(folder, `${table}.jsonl`), "wx");
  try {
    await tx.execute(
      sql`declare dump cursor for select whole::text as line from ${sql.identifier(table)} whole`,
    );
    for (let count = 0; ;) {
      const rows = await rowsOf<{ line: string }>(tx, sql.raw(`fetch ${BATCH.rows} from dump`));
      await file.appendFile(rows.map(({ line }) => `${JSON.stringify(line)}\n`).join(""));
      count += rows.length;
      if (rows.length === BATCH.rows) continue;
      await tx.execute(sql`close dump`);
      return count;
    }
  } finally {
    await file.close();
  }
}

/** Does `work` when no run is in the middle of publishing, and lets none begin until it is done. */
export async function betweenPublishes(db: Db, work: (tx: Db) => Promise<void>): Promise<void> {
  // A call to another system is journalled too, but may last hours and writes no file.
  const underWay = sql`journal join runs on runs.id = run_id
    where not complete and strpos(intent::text, '"effect":true') = 0 and lease_until > now()`;
  for (const end = Date.now() + LONGEST_WAIT_MS; Date.now() < end; await pause(50)) {
    const done = await db.transaction(async (tx) => {
      await tx.execute(sql`lock table journal in share mode`);
      if ((await tx.$count(underWay)) > 0) return false;
      await tx.execute(sql`set local idle_in_transaction_session_timeout = 0`);
      await work(tx);
      return true;
    });
    if (done) return;
  }
  fail({ code: "busy", message: "For ten minutes there was no moment in which no run was publishing." });
}

/** Writes every table, as it was at one moment, into a file of its own. `first` runs before all else in its transaction. */
export function dumpDatabase(db: Db, folder: string, first?: (tx: Db) => Promise<void>): Promise<Dump> {
  return db.transaction(
    async (tx) => {
      await tx.execute(sql`set local idle_in_transaction_session_timeout = 0`);
      await first?.(tx);
      const tables: Record<string, number> = {};
      for (const table of await tableNames(tx)) tables[table] = await dumpTable(tx, table, folder);
      return { schema: await schemaLevel(tx), tables };
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}

/** Writes the first migrations into `to`. A dump is loaded into the schema that it came from, and migrated after. */
export async function migrationsUpTo({ schema }: Dump, from: string, to: string): Promise<void> {
  const journal = JSON.parse(await readFile(join(from, "meta/_journal.json"), "utf8")) as {
    entries: { tag: string }[];
  };
  if (schema > journal.entries.length)
    fail({
      code: "data_too_new",
      message: "This backup was made by a later release of Sluice.",
      hint: "Restore it with that release, or a later one.",
    });
  const entries = journal.entries.slice(0, schema);
  await mkdir(join(to, "meta"), { recursive: true });
  await writeFile(join(to, "meta/_journal.json"), JSON.stringify({ ...journal, entries }));
  for (const { tag } of entries) await copyFile(join(from, `${tag}.sql`), join(to, `${tag}.sql`));
}

async function loadTable(tx: Db, table: string, folder: string): Promise<number> {
  const name = sql.identifier(table);
  let [lines, characters, count] = [[] as string[], 0, 0];
  async function flush(): Promise<void> {
    // `offset 0` keeps the text from being parsed again for every column.
    await tx.execute(sql`insert into ${name} select (whole).* from (
      select line::${name} as whole from json_array_elements_text(${`[${lines.join()}]`}::text::json) line offset 0) given`);
    [lines, characters, count] = [[], 0, count + lines.length];
  }
  for await (const line of createInterface(createReadStream(join(folder, `${table}.jsonl`)))) {
    lines.push(line);
    characters += line.length;
    if (characters >= BATCH.characters) await flush();
  }
  await flush();
  return count;
}

async function continueSequences(tx: Db): Promise<void> {
  const serials = await rowsOf<{ owner: string; name: string }>(
    tx,
    sql`select table_name::text as owner, column_name::text as name from information_schema.columns
      where table_schema = current_schema() and column_default like 'nextval(%'`,
  );
  for (const { owner, name } of serials) {
    await tx.execute(
      sql`select setval(pg_get_serial_sequence(${owner}, ${name}), max(${sql.identifier(name)})) from ${sql.identifier(owner)}`,
    );
  }
}

/** Fills a database that has the dump's schema and no people or workspaces. Call it in a transaction. */
export async function loadDump(tx: Db, dump: Dump, folder: string): Promise<void> {
  if ((await tx.$count(sql`users`)) + (await tx.$count(sql`workspaces`)) > 0)
    fail({
      code: "not_empty",
      message: "The database already has users or workspaces.",
      hint: "Restore into an empty one.",
    });
  const references = await rowsOf<{ owner: string; name: string }>(
    tx,
    sql`select conrelid::regclass::text as owner, quote_ident(conname) as name from pg_constraint
      where contype = 'f' and connamespace = current_schema()::regnamespace`,
  );
  const checkReferences = async (when: string): Promise<void> => {
    for (const { owner, name } of references)
      await tx.execute(sql.raw(`alter table ${owner} alter constraint ${name} ${when}`));
  };
  // A server that has started once leaves its key's fingerprint and a set-up link.
  await tx.execute(sql`truncate server_settings, tokens`);
  await checkReferences("deferrable initially deferred");
  for (const table of (await tableNames(tx)).filter((name) => Object.hasOwn(dump.tables, name))) {
    if ((await loadTable(tx, table, folder)) !== dump.tables[table])
      fail({ code: "bad_backup", message: `The backup is damaged: it lacks rows of ${table}.` });
  }
  await tx.execute(sql`set constraints all immediate`);
  await checkReferences("not deferrable");
  await continueSequences(tx);
}

/** The server that the dump came from went on afterwards, so running these again could load rows twice. */
export async function haltRestoredWork(tx: Db): Promise<void> {
  await tx.execute(sql`update runs set status = 'cancelled', finished_at = now(), lease = null, lease_until = null
    where status in ('queued', 'running', 'waiting')`);
  await tx.execute(sql`update schedule_states set paused = true, next_tick = null`);
}
