import { duckdb } from "@sluice/compiler";
import type { TargetLocation } from "@sluice/documents";
import type { Column } from "@sluice/language";
import type { Receipt, Rows, Session } from "../../connector";
import { noteStaging } from "../../leftovers";
import {
  matchColumns,
  namedColumns,
  refuseExisting,
  refuseTarget,
  withCheckedKeys,
} from "../../target-rules";
import type { Database } from "../database";
import { type Destination, type Driver, type Link, qualified, type Table } from "../driver";
import { DatabaseFault, isFault } from "../faults";
import { findTable, STAGING_PREFIX } from "../tables";
import { refuseRepeatedKeys, refuseViolations } from "./constraints";
import { cellSql } from "./spelling";
import { hasNewRows, rowsTable, type Staged, statementsOf, stateTable, stemName, sweep } from "./staging";

/** Where rows are staged when the user may not create tables beside the target. */
const SPARE_SCHEMA = "sluice_staging";

/** A column of the staged table, and the rows' column that fills it. */
interface Placed {
  readonly name: string;
  readonly definition: string;
  readonly notNull: boolean;
  readonly from: Column;
}

export interface StageRequest {
  readonly target: TargetLocation;
  readonly rows: Rows;
  readonly session: Session;
  readonly id: string;
  /** Told of each pair of tables before it is created, so that a failure can be cleaned up. */
  readonly creating: (stem: Table) => void;
}

function placeInNew(
  driver: Driver,
  target: TargetLocation,
  { columns }: Rows,
  keys: readonly Column[],
): Placed[] {
  const { longestName = Infinity } = driver;
  const long = [target.entity, ...columns.map(({ name }) => name)].find(
    (name) => Buffer.byteLength(name) > longestName,
  );
  if (long)
    refuseTarget(
      target,
      "bad_destination",
      `The name ${long} is longer than the database's ${longestName} bytes.`,
    );
  if (target.entity.startsWith(STAGING_PREFIX) || target.entity.endsWith("/")) {
    const hint = `A table's name neither starts with ${STAGING_PREFIX} nor ends with a slash.`;
    refuseTarget(target, "bad_destination", `${target.entity} cannot be the name of a table.`, hint);
  }
  return columns.map((from) => ({
    name: from.name,
    definition: driver.columnType(from.type, keys.includes(from) ? keys.length : undefined),
    notNull: false,
    from,
  }));
}

function placeInExisting(
  target: TargetLocation,
  rows: Rows,
  destination: Destination,
  keys: readonly Column[],
): Placed[] {
  const { columns, unfit, cascadesTo, hasTriggers } = destination;
  if (target.mode === "create") refuseExisting(target);
  if (unfit)
    refuseTarget(
      target,
      "bad_destination",
      `${target.entity} is ${unfit}, so it cannot be written atomically.`,
    );
  if (target.mode === "replace" && cascadesTo.length > 0) {
    const message = `Replacing the rows of ${target.entity} would also delete or change those of ${cascadesTo.join(", ")}, which refer to them.`;
    refuseTarget(target, "bad_destination", message, "Use the mode merge.");
  }
  const matched = matchColumns(
    target,
    rows.columns,
    columns.map(({ name }) => name),
  );
  return columns.flatMap(({ name, definition, notNull, generated }, index) => {
    const from = matched[index];
    if (from && generated && keys.includes(from))
      refuseTarget(target, "merge_key", `The key ${name} is a generated column of ${target.entity}.`);
    return from && !generated ? [{ name, definition, notNull: notNull && !hasTriggers, from }] : [];
  });
}

/** Creates the table for the rows in a transaction that it leaves open, and gives its stem. */
async function createStaging(
  driver: Driver,
  link: Link,
  { target, mode }: Pick<Staged, "target" | "mode">,
  placed: readonly Placed[],
  { id, creating, session }: StageRequest,
): Promise<Table> {
  const name = stemName(target, id);
  const definitions = placed.map((column) => `${driver.quoteName(column.name)} ${column.definition}`);
  await driver.tryLock(link, name);
  const create = async (schema: string): Promise<Table> => {
    await sweep(driver, link, schema, target);
    creating({ schema, name });
    await noteStaging(session, { target, stem: { schema, name } });
    await driver.beginWriting(link);
    await link.run(
      `CREATE TABLE ${qualified(driver, rowsTable({ schema, name }))} (${definitions.join(", ")})${driver.tableOptions}`,
    );
    return { schema, name };
  };
  try {
    return await create(target.schema);
  } catch (error) {
    if (!isFault(error, "denied") || mode === "create") throw error;
    await link.run("ROLLBACK");
    if ((await driver.schemas(link)).includes(SPARE_SCHEMA)) return create(SPARE_SCHEMA);
    const hint = `Rows are staged in a table before they are published. Let the user create and drop tables in ${target.schema}, or in a schema named ${SPARE_SCHEMA}.`;
    throw new DatabaseFault("denied", error.message, hint);
  }
}

/** Copies the rows into a table of their own, and checks them against the target. */
export async function stageRows(database: Database, link: Link, request: StageRequest): Promise<Receipt> {
  const { driver } = database;
  const { target, session } = request;
  if (target.partitionBy.length > 0)
    refuseTarget(
      target,
      "bad_destination",
      `partitionBy is for folders of files, and ${target.entity} is a table.`,
    );
  const { table, found } = await findTable(database, link, target);
  const destination = found ? await driver.describeDestination(link, table) : undefined;
  const keys = target.mode === "merge" ? namedColumns(target, request.rows.columns, target.keys) : [];
  const placed = destination
    ? placeInExisting(target, request.rows, destination, keys)
    : placeInNew(driver, target, request.rows, keys);
  const rows = keys.length > 0 ? await withCheckedKeys(target, request.rows, session) : request.rows;

  const change = { target: table, mode: found ? target.mode : "create" } as const;
  const stem = await createStaging(driver, link, change, placed, request);
  const staged: Staged = {
    ...change,
    stem,
    columns: placed.map(({ name }) => name),
    keys: keys.map((key) => placed.find(({ from }) => from === key)!.name),
  };
  const stored = await driver.describeTable(link, rowsTable(stem));
  const columns = placed.map(({ from, notNull }, index) => {
    const value = { sql: `given.${duckdb.quoteName(from.name)}`, type: from.type };
    return { ...stored[index]!, cell: cellSql(driver, target, value, { ...stored[index]!, notNull }) };
  });
  const upload = { table: rowsTable(stem), columns, from: `(${rows.sql}) AS given` };
  const count = await driver.upload(link, upload, session).catch((error: unknown) => {
    // The server's message is about the table that the user named, as far as they know.
    if (error instanceof DatabaseFault)
      error.message = error.message.replaceAll(upload.table.name, table.name);
    throw error;
  });
  const state = qualified(driver, stateTable(stem));
  await link.run(`CREATE TABLE ${state} (published integer PRIMARY KEY)${driver.tableOptions}`);
  await link.run(`INSERT INTO ${state} VALUES (0)`);
  await link.run("COMMIT");

  const staging = { driver, link, target, staged };
  if (keys.length > 0) {
    const keyColumns = stored.filter(({ name }) => staged.keys.includes(name));
    if (found) await link.run(driver.prepareMerge(qualified(driver, upload.table), keyColumns));
    await refuseRepeatedKeys(staging);
  }
  if (destination) {
    if (!destination.hasTriggers) await refuseViolations(staging, destination);
    // Planning a statement checks the user's grants without running it.
    const { change: first, insert } = statementsOf(driver, staged);
    if (first) await link.rows(`EXPLAIN ${first}`);
    if (await hasNewRows(driver, link, staged)) await link.rows(`EXPLAIN ${insert}`);
  } else if (keys.length > 0) {
    const names = staged.keys.map(driver.quoteName).join(", ");
    await link.run(
      `ALTER TABLE ${qualified(driver, upload.table)} ADD CONSTRAINT key_${stem.name.slice(-16)} PRIMARY KEY (${names})`,
    );
  }
  return { rows: count, details: staged };
}
