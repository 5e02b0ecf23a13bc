// What a schedule's document does not say. All of it runs under the workspace's lock, which firing a tick takes too.
import { type Db, requestCancel, runs, scheduleStates } from "@sluice/db";
import {
  type Document,
  findDocument,
  nextTicks,
  type ScheduleDocument,
  type Workspace,
} from "@sluice/documents";
import { attempt } from "@sluice/language";
import { and, eq, isNotNull, isNull, type SQL } from "drizzle-orm";
import type { MemberContext } from "../access/authorize";
import { notFound } from "../errors";

/** Workers look for ticks every second, and one that is about to be fired must outlive an edit. */
const IMMINENT_MS = 2000;

export function stateOf(workspaceId: string, name: string): SQL {
  return and(eq(scheduleStates.workspaceId, workspaceId), eq(scheduleStates.name, name))!;
}

function runsOf(workspaceId: string, name: string): SQL {
  return and(eq(runs.workspaceId, workspaceId), eq(runs.schedule, name))!;
}

export function scheduleNamed(workspace: Workspace, name: string): ScheduleDocument {
  return findDocument(workspace, "schedule", name) ?? notFound(`No schedule is named ${name}.`);
}

/** None if its pattern or its zone is wrong, since such a schedule can be saved as a draft. */
export function ticksAfter(schedule: ScheduleDocument, after: number, count: number): string[] {
  const ticks = attempt(() => nextTicks(schedule, new Date(after).toISOString(), count));
  return ticks.ok ? ticks.value : [];
}

/** Ticks can pile up behind a slow run, and whoever stops the schedule means those too. */
export async function cancelWaitingTicks(tx: Db, workspaceId: string, name: string): Promise<void> {
  await requestCancel(
    tx,
    and(runsOf(workspaceId, name), isNotNull(runs.tick), eq(runs.status, "queued"), isNull(runs.startedAt))!,
  );
}

/** Starts the schedule afresh from now, so that no past tick fires. */
export async function restart(
  tx: Db,
  { workspace, services }: MemberContext,
  schedule: ScheduleDocument,
  pausedAfter: (before?: boolean) => boolean,
): Promise<void> {
  const [old] = await tx.select().from(scheduleStates).where(stateOf(workspace.id, schedule.name));
  const now = services.now().getTime();
  const paused = pausedAfter(old?.paused);
  const kept = ticksAfter(schedule, now - IMMINENT_MS, 1)[0] === old?.nextTick ? old?.nextTick : undefined;
  const state = { paused, nextTick: paused ? null : (kept ?? ticksAfter(schedule, now, 1)[0] ?? null) };
  await tx
    .insert(scheduleStates)
    .values({ workspaceId: workspace.id, name: schedule.name, ...state })
    .onConflictDoUpdate({ target: [scheduleStates.workspaceId, scheduleStates.name], set: state });
}

export async function followSchedules(
  tx: Db,
  context: MemberContext,
  changes: {
    save: readonly Document[];
    remove: readonly Pick<Document, "kind" | "name">[];
    pauseNew?: boolean;
  },
): Promise<void> {
  for (const { kind, name } of changes.remove) {
    if (kind !== "schedule") continue;
    await tx.delete(scheduleStates).where(stateOf(context.workspace.id, name));
    await cancelWaitingTicks(tx, context.workspace.id, name);
  }
  for (const document of changes.save) {
    if (document.kind === "schedule")
      await restart(tx, context, document, (before) => before ?? changes.pauseNew ?? false);
  }
}

/** Its runs go with it, so that its next tick still waits for the one under way. */
export async function renameSchedule(tx: Db, workspaceId: string, from: string, to: string): Promise<void> {
  await tx.delete(scheduleStates).where(stateOf(workspaceId, to));
  await tx.update(scheduleStates).set({ name: to }).where(stateOf(workspaceId, from));
  await tx.update(runs).set({ schedule: null }).where(runsOf(workspaceId, to));
  await tx.update(runs).set({ schedule: to }).where(runsOf(workspaceId, from));
}
