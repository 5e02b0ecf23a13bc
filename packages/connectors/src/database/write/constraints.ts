import type { TargetLocation } from "@sluice/documents";
import { refuseTarget } from "../../target-rules";
import { type Cell, type Constraint, type Destination, type Driver, type Link, qualified } from "../driver";
import { isFault } from "../faults";
import { agreeSql, hasNewRows, prefixFor, rowsTable, type Staged } from "./staging";

interface Staging {
  readonly driver: Driver;
  readonly link: Link;
  readonly target: TargetLocation;
  readonly staged: Staged;
}

const shown = (columns: readonly string[], row: readonly Cell[]): string =>
  columns.map((name, index) => `${name} = ${row[index]?.slice(0, 100) ?? "null"}`).join(", ");

/** These columns of the first staged row, as `s`, that the rest of the query finds. */
async function firstRow(
  { driver, link, staged }: Staging,
  columns: readonly string[],
  rest: string,
): Promise<string | undefined> {
  const names = columns.map((name) => `s.${driver.quoteName(name)}`).join(", ");
  const from = qualified(driver, rowsTable(staged.stem));
  const [row] = await link.rows(`SELECT ${names} FROM ${from} s ${rest} LIMIT 1`);
  return row && shown(columns, row);
}

function allSet({ quoteName }: Driver, columns: readonly string[]): string {
  return columns.map((name) => `s.${quoteName(name)} IS NOT NULL`).join(" AND ");
}

function repeated(staging: Staging, columns: readonly string[]): Promise<string | undefined> {
  const names = columns.map((name) => `s.${staging.driver.quoteName(name)}`).join(", ");
  const rest = `WHERE ${allSet(staging.driver, columns)} GROUP BY ${names} HAVING count(*) > 1`;
  return firstRow(staging, columns, rest);
}

/** Keys that differ in the flow can be the same to the database: `a` and `A`, or `1` and `01`. */
export async function refuseRepeatedKeys(staging: Staging): Promise<void> {
  const key = await repeated(staging, staging.staged.keys);
  if (!key) return;
  const message = `Several rows have the same merge key, as the database compares them: ${key}.`;
  const hint = "Each row needs a key of its own: filter, aggregate or use distinct first.";
  refuseTarget(staging.target, "merge_key", message, hint);
}

/** Finds the rows that the table would refuse, so that the run fails before any target is published. */
export async function refuseViolations(staging: Staging, destination: Destination): Promise<void> {
  const { driver, link, target, staged } = staging;
  const { quoteName } = driver;
  const [table, rows] = [qualified(driver, staged.target), qualified(driver, rowsTable(staged.stem))];

  const lacking = destination.columns.find(
    ({ name, notNull, hasDefault }) => notNull && !hasDefault && !staged.columns.includes(name),
  );
  if (lacking && (await hasNewRows(driver, link, staged))) {
    const message = `The rows have no column ${lacking.name}, which ${target.entity} requires.`;
    refuseTarget(target, "constraint", message, "Add it in the flow, or give the column a default.");
  }

  async function check(
    rule: Constraint,
    fault: string,
    find: () => Promise<string | undefined>,
  ): Promise<void> {
    if (rule.columns.length === 0 || !rule.columns.every((name) => staged.columns.includes(name))) return;
    const row = await find().catch((error: unknown) => {
      // A user who may write but not read learns of it when the rows are published.
      if (!isFault(error, "denied", "refused")) throw error;
    });
    if (row)
      refuseTarget(
        target,
        "constraint",
        `${target.entity} would break its constraint ${rule.name}: ${fault} ${row}.`,
      );
  }

  for (const rule of destination.checks)
    await check(rule, "a row has", () => firstRow(staging, rule.columns, `WHERE NOT (${rule.sql})`));

  const isMerge = staged.mode === "merge";
  for (const rule of destination.uniques) {
    if (isMerge && staged.keys.every((key) => rule.columns.includes(key))) continue;
    await check(rule, "several rows have", () => repeated(staging, rule.columns));
    if (staged.mode === "replace") continue;
    const stays = isMerge
      ? ` WHERE NOT EXISTS (SELECT 1 FROM ${rows} u WHERE ${agreeSql(driver, "u", "t", staged.keys)})`
      : "";
    const rest = `JOIN ${table} t ON ${agreeSql(driver, "t", "s", rule.columns)}${stays}`;
    await check(rule, "it already has a row with", () => firstRow(staging, rule.columns, rest));
  }

  for (const rule of destination.references) {
    const { parent, columns, parentColumns } = rule;
    await check(rule, `${parent.name} has no row for`, async () => {
      // The rows that are referred to may be waiting to be published too.
      for (const schema of new Set([parent.schema, staged.stem.schema])) {
        if ((await driver.tables(link, schema, prefixFor(parent))).length > 0) return undefined;
      }
      const on = columns.map((name, index) => `p.${quoteName(parentColumns[index]!)} = s.${quoteName(name)}`);
      const isMissing = `NOT EXISTS (SELECT 1 FROM ${qualified(driver, parent)} p WHERE ${on.join(" AND ")})`;
      return firstRow(staging, columns, `WHERE ${allSet(driver, columns)} AND ${isMissing}`);
    });
  }
}
