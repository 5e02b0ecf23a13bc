import { storedLayers } from "../flow/frames";
import type { Launch } from "../launch";
import { snapshotAround } from "../references/links";
import { documentId } from "../schema/document";
import type { ScheduleDocument } from "../schema/plan";
import type { Workspace } from "../workspace";
import { zoneOf } from "./ticks";

/** The run of one tick. Its snapshot also holds the schedule and its `onFailure` task. */
export function tickLaunch(
  workspace: Workspace,
  schedule: ScheduleDocument,
  tick: string,
  kind: "schedule" | "backfill" = "schedule",
): Launch {
  return {
    target: schedule.run,
    snapshot: snapshotAround(workspace, schedule),
    layers: storedLayers("schedule", schedule.overrides, {
      document: documentId(schedule),
      path: ["overrides"],
    }),
    referenceTime: tick,
    trigger: { kind, schedule: schedule.name, timezone: zoneOf(schedule) },
  };
}
