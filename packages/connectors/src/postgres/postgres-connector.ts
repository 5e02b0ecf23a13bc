import type { Connector } from "../connector";
import { databaseConnector } from "../database/database-connector";
import { type Driver, qualified, selectSql } from "../database/driver";
import type { DatabaseAccess } from "../database/server";
import { sendRows } from "../database/write/send-rows";
import {
  advanceCounters,
  describeDestination,
  describeQuery,
  describeTable,
  schemas,
  tables,
} from "./catalog";
import { PostgresLink } from "./link";
import { transactions } from "./transactions";
import { columnType, quoteName, quoteText } from "./types";

/** By the type's number, for the types that PostgreSQL spells otherwise than a parameter does. */
const OUTPUT_SPELLINGS: Readonly<Record<number, (text: string) => string>> = {
  16: (boolean) => String(boolean === "t"),
  1114: (dateTime) => dateTime.replace(" ", "T"),
  1184: (instant) => instant.replace(" ", "T").replace(/\+00$/, "Z"),
};

const lockKey = (name: string): string => `hashtextextended(${quoteText(name)}, 0)`;

const driver: Driver<PostgresLink> = {
  flavor: "standard",
  defaultPort: 5432,
  longestName: 63,
  takesOffsets: true,
  tableOptions: "",
  quoteName,
  quoteText,
  literal: (type, text) => `CAST(${quoteText(text)} AS ${columnType(type)})`,
  bytesText: (sql) => `('\\x' || hex(${sql}))`,
  columnType,

  connect: (server) => PostgresLink.open(server),
  async beginReading(link) {
    await link.run("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  },
  // Publishing cannot be cancelled, so it must not wait for ever. The C locale reads money with a point.
  async beginWriting(link) {
    await link.run(
      "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '60s'; SET LOCAL lc_monetary = 'C'",
    );
  },
  tryLock: async (link, name) =>
    (await link.rows(`SELECT pg_try_advisory_lock(${lockKey(name)})`))[0]?.[0] === "t",
  async evict(link, name) {
    await link.run(`SELECT pg_terminate_backend(pid) FROM pg_locks
      WHERE locktype = 'advisory' AND objsubid = 1 AND classid::int8 << 32 | objid::int8 = ${lockKey(name)}
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`);
  },
  transactions,

  defaultSchema: async (link) => (await link.rows("SELECT current_schema()"))[0]?.[0] ?? undefined,
  schemas,
  tables,
  describeTable,
  describeQuery,
  describeDestination,

  download(link, selection, take) {
    const { from, all } = selection;
    const names = all.map(({ name }) => `q.${quoteName(name)}`);
    const relation = "query" in from ? `(${from.query}\n)` : qualified(driver, from);
    return link.copyOut(`COPY (${selectSql(selection, `${relation} q`, names)}) TO STDOUT`, take);
  },
  async upload(link, { table, isNew, columns, from }, session) {
    const cells = columns.map(({ cell }, index) => `${cell} AS c${index}`);
    // Alone on a line and without quotes, \. would end the data.
    const quotes = columns.length === 1 ? ["FORCE_QUOTE *"] : [];
    const into = `${qualified(driver, table)} (${columns.map(({ name }) => quoteName(name)).join(", ")})`;
    return sendRows(session, `SELECT ${cells.join(", ")} FROM ${from}`, quotes, (chunks) =>
      link.copyIn(`COPY ${into} FROM STDIN (FORMAT csv, FREEZE ${isNew})`, chunks),
    );
  },
  advanceCounters,
  async script(link, sql) {
    await link.run("BEGIN");
    const result = (await link.results(sql)).findLast(({ columns }) => columns.length > 0);
    const outputs = result?.columns.map(({ name, type }, index) => {
      const cell = result.rows[0]?.[index] ?? null;
      return [name, cell === null ? null : (OUTPUT_SPELLINGS[type]?.(cell) ?? cell)] as const;
    });
    return Object.fromEntries(outputs ?? []);
  },

  prepareMerge: (staged, keys) => `ANALYZE ${staged} (${keys.map(({ name }) => quoteName(name)).join(", ")})`,
  excludeWriters: (target) => `LOCK TABLE ${target} IN SHARE ROW EXCLUSIVE MODE`,
  insertInto: (target, columns) => `INSERT INTO ${target} (${columns.join(", ")}) OVERRIDING SYSTEM VALUE`,
  updateFrom: (target, staged, on, columns) =>
    `UPDATE ${target} t SET ${columns.map((name) => `${name} = s.${name}`).join(", ")} FROM ${staged} s WHERE ${on}`,
  rename: (table, to) => `ALTER TABLE ${qualified(driver, table)} RENAME TO ${quoteName(to.name)}`,
};

export async function openPostgres(access: DatabaseAccess): Promise<Connector> {
  return databaseConnector(access, driver);
}
