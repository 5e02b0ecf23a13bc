import type { TargetLocation } from "@sluice/documents";
import type { Column } from "@sluice/language";
import type { Rows } from "../../connector";
import { matchColumns, refuseExisting, refuseTarget } from "../../target-rules";
import type { Destination, Driver } from "../driver";
import { STAGING_PREFIX } from "../tables";

/** A column of the staged table, and the rows' column that fills it. */
export interface Placed {
  readonly name: string;
  readonly definition: string;
  readonly notNull: boolean;
  readonly from: Column;
}

export function placeInNew(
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

export function placeInExisting(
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
