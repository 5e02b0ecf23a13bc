import { createHash } from "node:crypto";
import type { TargetLocation } from "@sluice/documents";
import { type Driver, type Link, qualified, type Table } from "../driver";
import { isFault } from "../faults";
import { STAGING_PREFIX, tableExists } from "../tables";

/**
 * Rows that wait in a table of the database itself, so that any process can publish them.
 * A second table has one row that says whether they are published, and changes in the same transaction.
 * While a link stages rows, it has the lock that is named after their stem.
 */
export interface Staged {
  readonly target: Table;
  /** `create` whenever the target did not exist. */
  readonly mode: TargetLocation["mode"];
  /** The two tables' schema, and what their names start with. */
  readonly stem: Table;
  readonly columns: readonly string[];
  readonly keys: readonly string[];
  /** The rows wait in an open transaction on the target instead, so they are written once but end with its link. */
  readonly held?: boolean;
  /** The id of that transaction, which stands in for the state where the user may not create tables. */
  readonly transaction?: string;
  /** For a table to be created: what to do if something else has created it meanwhile. */
  readonly otherwise?: TargetLocation["mode"];
}

const DAY_MS = 86_400_000;
/** Until then, a run that stopped between two targets may still be resumed. */
const KEPT_DAYS = 30;
const STAGED_NAME = new RegExp(`^(${STAGING_PREFIX}[\\da-f]{12}_(\\d+)_[\\da-f]{16})_(?:rows|state)$`);

const digest = (text: string, length: number): string =>
  createHash("sha256").update(text).digest("hex").slice(0, length);
const today = (): number => Math.floor(Date.now() / DAY_MS);

export const rowsTable = ({ schema, name }: Table): Table => ({ schema, name: `${name}_rows` });
export const stateTable = ({ schema, name }: Table): Table => ({ schema, name: `${name}_state` });

/** What the names of all tables that stage rows for this one start with. */
export function prefixFor({ schema, name }: Table): string {
  return `${STAGING_PREFIX}${digest(JSON.stringify([schema, name]), 12)}_`;
}

export function stemName(target: Table, id: string): string {
  return `${prefixFor(target)}${today()}_${digest(id, 16)}`;
}

/** The lock that all of a run's tries take while they hold rows for a table. */
export const runLock = (target: Table, run: string): string => `${prefixFor(target)}${digest(run, 16)}`;

export async function createState(driver: Driver, link: Link, stem: Table): Promise<void> {
  const state = qualified(driver, stateTable(stem));
  await link.run(`CREATE TABLE ${state} (published integer PRIMARY KEY)${driver.tableOptions}`);
  await link.run(`INSERT INTO ${state} VALUES (0)`);
}

/** The state goes first: with it alone left, a table to be created would count as published. */
export async function dropStaged(driver: Driver, link: Link, stem: Table): Promise<void> {
  try {
    for (const table of [stateTable(stem), rowsTable(stem)])
      await link.run(`DROP TABLE IF EXISTS ${qualified(driver, table)}`);
  } catch (error) {
    // They are another user's, or in a schema where this one could not create them.
    if (!isFault(error, "denied")) throw error;
  }
}

/**
 * Drops what killed runs left half staged. Rows that have a state may be in the journal of another installation,
 * which alone can tell, so they stay until they are old.
 */
export async function sweep(driver: Driver, link: Link, schema: string): Promise<void> {
  const names = new Set((await driver.tables(link, schema, STAGING_PREFIX)).map(({ name }) => name));
  for (const table of names) {
    const [, name, day] = STAGED_NAME.exec(table) ?? [];
    if (!name) continue;
    const stem = { schema, name };
    const isOld = Number(day) < today() - KEPT_DAYS;
    const state = stateTable(stem);
    if ((!isOld && names.has(state.name)) || !(await driver.tryLock(link, name))) continue;
    // Its owner may have finished since the listing.
    if (isOld || !(await tableExists(driver, link, state))) await dropStaged(driver, link, stem);
  }
}

/** The condition that rows of two aliases agree in these columns. */
export function agreeSql({ quoteName }: Driver, a: string, b: string, columns: readonly string[]): string {
  return columns.map((name) => `${a}.${quoteName(name)} = ${b}.${quoteName(name)}`).join(" AND ");
}

/** The staged rows, as `s`, that will be inserted. */
function newRowsSql(driver: Driver, { target, stem, mode, keys }: Staged): string {
  const staged = `FROM ${qualified(driver, rowsTable(stem))} s`;
  if (mode !== "merge") return staged;
  return `${staged} WHERE NOT EXISTS (SELECT 1 FROM ${qualified(driver, target)} t WHERE ${agreeSql(driver, "t", "s", keys)})`;
}

export async function hasNewRows(driver: Driver, link: Link, staged: Staged): Promise<boolean> {
  return (await link.rows(`SELECT 1 ${newRowsSql(driver, staged)} LIMIT 1`)).length > 0;
}

/** What publishes staged rows into an existing table: a statement that changes its rows, and one that adds. */
export function statementsOf(driver: Driver, staged: Staged): { change?: string; insert: string } {
  const { quoteName } = driver;
  const { mode, keys, columns } = staged;
  const target = qualified(driver, staged.target);
  const names = columns.map(quoteName);
  const insert = `${driver.insertInto(target, names)} SELECT ${names.join(", ")} ${newRowsSql(driver, staged)}`;
  // TRUNCATE would block readers, show an empty table to earlier snapshots, and in MySQL commit at once.
  if (mode === "replace") return { change: `DELETE FROM ${target}`, insert };
  const others = columns.filter((name) => !keys.includes(name)).map(quoteName);
  if (mode !== "merge" || others.length === 0) return { insert };
  const rows = qualified(driver, rowsTable(staged.stem));
  return { change: driver.updateFrom(target, rows, agreeSql(driver, "t", "s", keys), others), insert };
}
