import { getRunnable, type Launch } from "@sluice/documents";
import { count, sql } from "drizzle-orm";
import type { Db } from "./database";
import { runs } from "./schema";

export type Run = typeof runs.$inferSelect;
export type NewRun = Partial<typeof runs.$inferInsert> & { workspaceId: string; launch: Launch };

/** Spread this into every update of a run that a watcher should see. */
export const nextVersion = { version: sql<number>`${runs.version} + 1` };

/**
 * Queues a run and gives its id, or nothing if its idempotency key or tick is taken.
 * Send the `queued` signal once the transaction has committed.
 */
export async function enqueueRun(tx: Db, run: NewRun): Promise<string | undefined> {
  const { target, snapshot, trigger, referenceTime } = run.launch;
  const [row] = await tx
    .insert(runs)
    .values({
      target,
      kind: getRunnable(snapshot, target).kind,
      trigger: trigger.kind,
      schedule: trigger.kind === "manual" ? null : trigger.schedule,
      referenceTime,
      ...run,
    })
    .onConflictDoNothing()
    .returning({ id: runs.id });
  return row?.id;
}

export async function countActiveRuns(db: Db): Promise<Record<"queued" | "running", number>> {
  const rows = await db
    .select({ status: runs.status, count: count() })
    .from(runs)
    .where(sql`${runs.status} in ('queued', 'running')`)
    .groupBy(runs.status);
  return { queued: 0, running: 0, ...Object.fromEntries(rows.map((row) => [row.status, row.count])) };
}
