import { randomUUID } from "node:crypto";
import { type Db, journal, locks, nextVersion, now, type Run, runs } from "@sluice/db";
import type { RunOutcome } from "@sluice/documents";
import { fail, isError } from "@sluice/language";
import { and, eq, gt, inArray, type SQL, sql } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";

export type LeasedRun = Run & { readonly lease: string };

const NO_LEASE = { lease: null, leaseUntil: null };

function fromNow(ms: number): SQL {
  return sql`now() + ${ms} * interval '1 millisecond'`;
}

/** Takes the oldest run that is due, or whose worker has let its lease lapse. */
export async function claimRun(db: Db, leaseMs: number): Promise<LeasedRun | undefined> {
  const next = sql`(
    select id from ${runs}
    where status in ('queued', 'running')
      and coalesce(case status when 'queued' then not_before else lease_until end, now()) <= now()
    order by position limit 1 for no key update skip locked)`;
  const [run] = await db
    .update(runs)
    .set({
      status: "running",
      lease: randomUUID(),
      leaseUntil: fromNow(leaseMs),
      claims: sql`${runs.claims} + 1`,
      startedAt: sql`coalesce(${runs.startedAt}, now())`,
      ...nextVersion,
    })
    .where(eq(runs.id, next))
    .returning();
  return run as LeasedRun | undefined;
}

/** Gives the leases that still hold. One that has lapsed is lost, even if nobody has taken the run yet. */
export function renewLeases(
  db: Db,
  leases: string[],
  leaseMs: number,
): Promise<Pick<Run, "lease" | "cancelRequestedAt">[]> {
  return db
    .update(runs)
    .set({ leaseUntil: fromNow(leaseMs) })
    .where(and(inArray(runs.lease, leases), gt(runs.leaseUntil, now)))
    .returning({ lease: runs.lease, cancelRequestedAt: runs.cancelRequestedAt });
}

/** For a database that only this process can have open: whoever held a lease before is dead. */
export async function endAllLeases(db: Db): Promise<void> {
  await db
    .update(runs)
    .set(NO_LEASE)
    .where(sql`${runs.status} = 'running'`);
  await db.delete(locks);
}

/** Keeps the run from being taken over until the transaction ends, and refuses if it is too late for that. */
export async function holdLease(tx: Db, lease: string): Promise<void> {
  const held = await tx
    .select({ id: runs.id })
    .from(runs)
    .where(and(eq(runs.lease, lease), gt(runs.leaseUntil, sql`clock_timestamp()`)))
    .for("share");
  if (held.length === 0) {
    fail({
      code: "lease_lost",
      message: "This worker has lost the run to another, and may no longer write for it.",
    });
  }
}

export async function hasIntent(db: Db, runId: string): Promise<boolean> {
  return (await db.$count(journal, eq(journal.runId, runId))) > 0;
}

/** Changes the run and ends the lease with its locks. False if the lease was already lost. */
async function release(db: Db, lease: string, change: PgUpdateSetSource<typeof runs>): Promise<boolean> {
  return db.transaction(async (tx) => {
    const changed = await tx
      .update(runs)
      .set({ ...change, ...NO_LEASE, ...nextVersion, progress: null })
      .where(eq(runs.lease, lease))
      .returning({ id: runs.id });
    await tx.delete(locks).where(eq(locks.lease, lease));
    return changed.length > 0;
  });
}

export function finishRun(db: Db, lease: string, { explanation, ...outcome }: RunOutcome): Promise<boolean> {
  return release(db, lease, {
    status: outcome.status,
    finishedAt: now,
    outcome,
    explanation,
    rowsWritten: outcome.outputs.reduce((sum, { rows, published }) => sum + (published ? rows : 0), 0),
    error: outcome.problems.find(isError)?.message ?? null,
  });
}

/** Puts the run back. An interruption that was not the run's doing does not count against it. */
export function requeueRun(db: Db, lease: string, { counted }: { counted: boolean }): Promise<boolean> {
  return release(db, lease, { status: "queued", claims: sql`${runs.claims} - ${counted ? 0 : 1}` });
}
