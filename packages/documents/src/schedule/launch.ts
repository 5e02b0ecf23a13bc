import { storedLayers } from "../flow/frames";
import type { Launch } from "../launch";
import { createLaunch, type LaunchOptions } from "../launch-values";
import { snapshotAround } from "../references/links";
import { documentId } from "../schema/document";
import type { ScheduleDocument } from "../schema/plan";
import { findDocument, findRunnable, type Workspace } from "../workspace";
import { nextTicks, zoneOf } from "./ticks";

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

/**
 * As `createLaunch`, where the name of a schedule stands for its first tick from the reference time on.
 * `schedule/NAME` tells it from a flow, task or plan of the same name.
 */
export function launchToExplain(workspace: Workspace, name: string, options: LaunchOptions): Launch {
  const schedule = findRunnable(workspace, name)
    ? undefined
    : findDocument(workspace, "schedule", name.replace(/^schedule\//, ""));
  if (!schedule) return createLaunch(workspace, name, options);
  const { referenceTime, layers = [] } = options;
  const [tick = referenceTime] = nextTicks(
    schedule,
    new Date(Date.parse(referenceTime) - 1).toISOString(),
    1,
  );
  const launch = tickLaunch(workspace, schedule, tick);
  return { ...options, ...launch, layers: [...launch.layers, ...layers] };
}
