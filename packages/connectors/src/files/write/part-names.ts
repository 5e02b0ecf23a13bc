import type { TargetLocation } from "@sluice/documents";
import { refuseTarget } from "../../target-rules";
import { folderOf } from "../file-tree";

/** Of sweeps inside each other, since a file name has room for 255 bytes. */
const MOST_MARKS = 10;

/**
 * The name of a new part file, without its extension. Names sort by the time of writing, so that parts are read in
 * the order that they were added. They also say which run of which sweep wrote them, which lasts as long as the rows.
 */
export function partStem({ sweeps = [] }: TargetLocation): string {
  const marks = sweeps.slice(0, MOST_MARKS).map(({ sweep, run }) => `-${sweep}_${run}`);
  return `part-${new Date().toISOString().replace(/\D/g, "")}-${crypto.randomUUID().slice(0, 8)}${marks.join("")}`;
}

/** Which partitions a run replaces depends on its rows, so a clash inside a sweep cannot be seen any earlier. */
export function refuseUndoingSweep(target: TargetLocation, removed: readonly string[]): void {
  const theirs = removed.find((name) =>
    target.sweeps?.some(
      ({ sweep, run }) => name.includes(`-${sweep}_`) && !name.includes(`-${sweep}_${run}`),
    ),
  );
  if (theirs === undefined) return;
  refuseTarget(
    target,
    "same_destination",
    `Another run of this sweep has written ${folderOf(theirs)}, and this one would replace its rows.`,
    "Add the swept value to partitionBy, or append.",
  );
}
