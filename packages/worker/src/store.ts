import { createHash } from "node:crypto";
import {
  batches,
  type Db,
  journal,
  latestSavedValues,
  locks,
  now,
  runs,
  savedValueHistory,
  savedValues,
} from "@sluice/db";
import type { Intent, SavedValue, Store } from "@sluice/runtime";
import { and, arrayOverlaps, eq, inArray, lte, ne, notExists, or, type SQL, sql } from "drizzle-orm";
import { holdLease } from "./leases";

const LOCK_TABLE_LOCK = 0x51_75_1c_e1;

/** A key can be longer than an index allows. */
function digests(keys: readonly string[]): string[] {
  return [...new Set(keys)].map((key) => createHash("sha256").update(key).digest("base64url"));
}

/** Removes these locks where their holder is gone. A lapsed lease is ended first, so that it cannot be renewed. */
async function breakStaleLocks(tx: Db, wanted: SQL): Promise<void> {
  const holders = tx.select({ lease: locks.lease }).from(locks).where(wanted);
  await tx
    .update(runs)
    .set({ lease: null })
    .where(and(inArray(runs.lease, holders), lte(runs.leaseUntil, now)));
  await tx
    .delete(locks)
    .where(and(wanted, notExists(tx.select({ id: runs.id }).from(runs).where(eq(runs.lease, locks.lease)))));
}

/** One workspace's store. Every write is fenced by `holder`'s lease, and without a holder it only reads. */
export function databaseStore(
  db: Db,
  workspaceId: string,
  holder?: { readonly id: string; readonly lease: string },
): Store {
  const entry = (run: string): SQL => and(eq(journal.workspaceId, workspaceId), eq(journal.name, run))!;
  const open = (run: string): SQL => and(entry(run), sql`not ${journal.complete}`)!;

  async function fenced<Output>(
    work: (tx: Db, run: NonNullable<typeof holder>) => Promise<Output>,
  ): Promise<Output> {
    if (!holder) throw new Error("Only a run can write to the store.");
    return db.transaction(async (tx) => {
      await holdLease(tx, holder.lease);
      return work(tx, holder);
    });
  }

  async function insertSaved(tx: Db, values: readonly SavedValue[]): Promise<void> {
    for (const batch of batches(values)) {
      await tx.insert(savedValues).values(batch.map((value) => ({ ...value, workspaceId })));
    }
  }

  return {
    async tryLock(run, keys) {
      if (keys.length === 0) return true;
      return fenced(async (tx, { lease }) => {
        await tx.execute(sql`select pg_advisory_xact_lock(${sql.raw(String(LOCK_TABLE_LOCK))})`);
        const all = digests(keys);
        const wanted = inArray(locks.digest, all);
        const ofOthers = and(wanted, or(ne(locks.lease, lease), ne(locks.holder, run)))!;
        if ((await tx.$count(locks, ofOthers)) > 0) {
          await breakStaleLocks(tx, wanted);
          if ((await tx.$count(locks, ofOthers)) > 0) return false;
        }
        await tx
          .insert(locks)
          .values(all.map((digest) => ({ digest, holder: run, lease })))
          .onConflictDoNothing();
        return true;
      });
    },
    async unlock(run) {
      if (holder) await db.delete(locks).where(and(eq(locks.lease, holder.lease), eq(locks.holder, run)));
    },
    commit: (intent) =>
      fenced(async (tx, { id }) => {
        const row = { intent, locks: digests(intent.locks), runId: id };
        await tx
          .insert(journal)
          .values({ workspaceId, name: intent.run, ...row })
          .onConflictDoUpdate({
            target: [journal.workspaceId, journal.name],
            set: row,
            setWhere: open(intent.run),
          });
      }),
    markPublished: (run, operator) =>
      fenced(async (tx) => {
        const [row] = await tx
          .select({ intent: journal.intent })
          .from(journal)
          .where(entry(run))
          .for("update");
        if (!row) return;
        const intent = row.intent as Intent;
        const targets = intent.targets.map((target) =>
          target.output.operator === operator
            ? { ...target, output: { ...target.output, published: true } }
            : target,
        );
        await tx
          .update(journal)
          .set({ intent: { ...intent, targets } })
          .where(entry(run));
      }),
    complete: (run) =>
      fenced(async (tx) => {
        const [row] = await tx
          .update(journal)
          .set({ complete: true })
          .where(open(run))
          .returning({ intent: journal.intent });
        if (row) await insertSaved(tx, (row.intent as Intent).saves);
      }),
    async abandon(run) {
      await fenced(async (tx) => tx.delete(journal).where(open(run)));
    },
    async intentOf(run) {
      const [row] = await db.select().from(journal).where(entry(run));
      return row && { ...(row.intent as Intent), complete: row.complete };
    },
    async unfinished(keys) {
      if (keys.length === 0) return [];
      const rows = await db
        .select({ intent: journal.intent })
        .from(journal)
        .where(
          and(
            eq(journal.workspaceId, workspaceId),
            sql`not ${journal.complete}`,
            arrayOverlaps(journal.locks, digests(keys)),
          ),
        )
        .orderBy(journal.committedAt);
      return rows.map(({ intent }) => intent as Intent);
    },
    savedValues: (flow) => latestSavedValues(db, workspaceId, flow),
    savedHistory: (key) => savedValueHistory(db, workspaceId, key),
    save: (value) => fenced((tx) => insertSaved(tx, [value])),
  };
}
