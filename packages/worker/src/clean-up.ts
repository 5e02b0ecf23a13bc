import { readdir, rm, rmdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { type Db, journal, runs, workspaces } from "@sluice/db";
import { and, eq, inArray, isNull, lt, not, notInArray, sql } from "drizzle-orm";
import { againIfChildEnds } from "./child/child";
import type { Inquirer } from "./inquirer";
import { scratchOf, type Site } from "./site";

const DAY_MS = 24 * 60 * 60_000;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** Small, because a statement blocks the embedded server. */
const RUNS_AT_ONCE = 100;

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

async function ageOf(path: string): Promise<number> {
  return stat(path).then(
    ({ mtimeMs }) => Date.now() - mtimeMs,
    () => 0,
  );
}

/** Removes what a job's dead tries left: scratch files, and rows staged beside their destinations. */
async function clearTries(site: Site, inquirer: Inquirer, workspaceId: string, job: string): Promise<void> {
  const { db } = site.database;
  const folder = join(scratchOf(site, workspaceId), job);
  // Listed before the lease is read, so that a try that starts meanwhile is not among them.
  const tries = await namesIn(folder);
  if (tries.length > 0) {
    const [run] = await db.select({ lease: runs.lease }).from(runs).where(eq(runs.id, job));
    // What it has decided to publish is among the staged rows. A try without the lease can decide nothing more.
    if ((await db.$count(journal, and(eq(journal.runId, job), not(journal.complete)))) > 0) return;
    for (const name of tries.filter((each) => each !== run?.lease)) {
      const path = join(folder, name);
      // An inquiry has no lease to tell whether it lives.
      if (!run && (await ageOf(path)) < DAY_MS) continue;
      const cleared = await againIfChildEnds(() => inquirer.clearLeftovers(workspaceId, path)).catch(
        () => false,
      );
      if (cleared) await rm(path, { recursive: true, force: true });
    }
  }
  await rmdir(folder).catch(() => {});
}

export async function clearAllTries(site: Site, inquirer: Inquirer): Promise<void> {
  for (const { id } of await site.database.db.select({ id: workspaces.id }).from(workspaces)) {
    for (const job of await namesIn(scratchOf(site, id))) {
      if (UUID.test(job)) await clearTries(site, inquirer, id, job);
    }
  }
}

/** Deletes some of the runs that ended before then, with their children and logs, and says whether more may be left. */
export async function forgetOldRuns(db: Db, before: string): Promise<boolean> {
  const withWorkLeft = sql`(
    with recursive owing as (
      select id, parent_id from ${runs} where id in (select run_id from ${journal} where not complete)
      union select above.id, above.parent_id from ${runs} above join owing on above.id = owing.parent_id)
    select id from owing)`;
  const old = db
    .select({ id: runs.id })
    .from(runs)
    .where(and(isNull(runs.parentId), lt(runs.finishedAt, before), notInArray(runs.id, withWorkLeft)))
    .limit(RUNS_AT_ONCE)
    .for("update", { skipLocked: true });
  const deleted = await db.delete(runs).where(inArray(runs.id, old)).returning({ id: runs.id });
  return deleted.length === RUNS_AT_ONCE;
}
