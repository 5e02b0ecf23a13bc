import {
  batches,
  type Db,
  journal,
  latestSavedValues,
  lockDigests,
  locks,
  now,
  relaxed,
  runs,
  savedValueHistory,
  savedValues,
} from "@sluice/db";
import type { Intent, SavedValue, Store } from "@sluice/runtime";
import { and, arrayOverlaps, eq, inArray, lte, notExists, type SQL, sql } from "drizzle-orm";
import { fenced, holdLease, whileHeld } from "./leases";

/** Removes these locks where their holder is gone. A lapsed lease is ended first, so that it cannot be renewed. */
async function breakStaleLocks(db: Db, wanted: SQL): Promise<void> {
  const holders = db.select({ lease: locks.lease }).from(locks).where(wanted);
  await db
    .update(runs)
    .set({ lease: null })
    .where(and(inArray(runs.lease, holders), lte(runs.leaseUntil, now)));
  await db
    .delete(locks)
    .where(and(wanted, notExists(db.select({ id: runs.id }).from(runs).where(eq(runs.lease, locks.lease)))));
}

/**
 * One workspace's store. Every write is fenced by `holder`'s lease, and without a holder it only reads.
 * What every run does takes one statement, since on the embedded database each holds up the whole server.
 */
export function databaseStore(db: Db, workspaceId: string, holder?: { readonly lease: string }): Store {
  const entry = (run: string): SQL => and(eq(journal.workspaceId, workspaceId), eq(journal.name, run))!;
  const open = (run: string): SQL => and(entry(run), sql`not ${journal.complete}`)!;
  const locking = new Set<string>();
  /** The intent that was written here last. Nobody else changes it while its locks are held. */
  let written: Intent | undefined;

  function ownLease(): string {
    if (!holder) throw new Error("Only a run can write to the store.");
    return holder.lease;
  }

  async function intentOf(run: string): ReturnType<Store["intentOf"]> {
    const [row] = await db.select().from(journal).where(entry(run));
    return row && { ...(row.intent as Intent), complete: row.complete };
  }

  /** For a change to one intent, which finds no row if the lease is lost. */
  async function changeIntent(change: (held: SQL) => Promise<unknown[]>, tx = db): Promise<boolean> {
    const changed = await change(sql`${whileHeld(ownLease(), runs.id)} is not null`);
    if (changed.length === 0) await holdLease(tx, ownLease());
    return changed.length > 0;
  }

  async function insertSaved(tx: Db, values: readonly SavedValue[]): Promise<void> {
    for (const batch of batches(values)) {
      await tx.insert(savedValues).values(batch.map((value) => ({ ...value, workspaceId })));
    }
  }

  /** Gives those that were free. */
  async function takeLocks(run: string, wanted: readonly string[]): Promise<string[]> {
    const lease = whileHeld(ownLease(), runs.lease);
    const insert = db.insert(locks).values(wanted.map((digest) => ({ digest, holder: run, lease })));
    const taken = await fenced(
      db,
      ownLease(),
      insert.onConflictDoNothing().returning({ digest: locks.digest, relaxed }),
    );
    return taken.map(({ digest }) => digest);
  }

  return {
    async tryLock(run, keys) {
      if (keys.length === 0) return true;
      const all = lockDigests(keys);
      const own = and(eq(locks.lease, ownLease()), eq(locks.holder, run));
      locking.add(run);
      const taken = await takeLocks(run, all);
      if (taken.length === all.length) return true;
      await breakStaleLocks(db, inArray(locks.digest, all));
      taken.push(...(await takeLocks(run, all)));
      if ((await db.$count(locks, and(own, inArray(locks.digest, all)))) === all.length) return true;
      if (taken.length > 0) await db.delete(locks).where(and(own, inArray(locks.digest, taken)));
      return false;
    },
    async unlock(run) {
      written = undefined;
      if (!locking.delete(run)) return;
      await db
        .delete(locks)
        .where(and(eq(locks.lease, ownLease()), eq(locks.holder, run)))
        .returning({ relaxed });
    },
    async commit(intent) {
      const row = { intent, locks: lockDigests(intent.locks), runId: whileHeld(ownLease(), runs.id) };
      const upsert = db
        .insert(journal)
        .values({ workspaceId, name: intent.run, ...row })
        .onConflictDoUpdate({
          target: [journal.workspaceId, journal.name],
          set: { intent: sql`excluded.intent`, locks: sql`excluded.locks`, runId: sql`excluded.run_id` },
          setWhere: open(intent.run),
        });
      written = undefined;
      await fenced(db, ownLease(), upsert);
      written = intent;
    },
    async markPublished(run, operator) {
      const known = written?.run === run ? written : ((await intentOf(run)) as Intent | undefined);
      if (!known) return;
      const targets = known.targets.map((target) =>
        target.output.operator === operator
          ? { ...target, output: { ...target.output, published: true } }
          : target,
      );
      const intent = { ...known, targets };
      // If this is lost in a crash, the connector still tells that the target was published.
      await changeIntent((held) =>
        db
          .update(journal)
          .set({ intent })
          .where(and(open(run), held))
          .returning({ relaxed }),
      );
      written = intent;
    },
    async complete(run) {
      const { saves = [] } = (written?.run === run ? written : await intentOf(run)) ?? {};
      const finish = async (tx: Db): Promise<void> => {
        const close = (held: SQL): Promise<unknown[]> =>
          tx
            .update(journal)
            .set({ complete: true })
            .where(and(open(run), held))
            .returning({ name: journal.name });
        if (await changeIntent(close, tx)) await insertSaved(tx, saves);
      };
      await (saves.length > 0 ? db.transaction(finish) : finish(db));
    },
    async abandon(run) {
      written = undefined;
      await changeIntent((held) =>
        db
          .delete(journal)
          .where(and(open(run), held))
          .returning({ name: journal.name }),
      );
    },
    intentOf,
    async unfinished(keys) {
      if (keys.length === 0) return [];
      const rows = await db
        .select({ intent: journal.intent })
        .from(journal)
        .where(
          and(
            eq(journal.workspaceId, workspaceId),
            sql`not ${journal.complete}`,
            arrayOverlaps(journal.locks, lockDigests(keys)),
          ),
        )
        .orderBy(journal.committedAt);
      return rows.map(({ intent }) => intent as Intent);
    },
    savedValues: (flow) => latestSavedValues(db, workspaceId, flow),
    savedHistory: (key) => savedValueHistory(db, workspaceId, key),
    save: (value) =>
      db.transaction(async (tx) => {
        await holdLease(tx, ownLease());
        await insertSaved(tx, [value]);
      }),
  };
}
