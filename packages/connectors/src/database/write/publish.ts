import { setTimeout as sleep } from "node:timers/promises";
import { fail } from "@sluice/language";
import type { Outcome } from "../../connector";
import { type Driver, type Link, qualified, type Table } from "../driver";
import { DatabaseFault, isFault } from "../faults";
import { tableExists } from "../tables";
import { hasNewRows, rowsTable, type Staged, statementsOf, stateTable } from "./staging";

const LONGEST_WAIT_MS = 600_000;

/** Takes a lock once it is free. With `evicts`, its holder has lost the right to it but may never notice. */
export async function takeLock(driver: Driver, link: Link, name: string, evicts = false): Promise<void> {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  while (!(await driver.tryLock(link, name))) {
    if (Date.now() > deadline)
      throw new DatabaseFault("refused", "another process is still publishing these rows");
    if (evicts) {
      await driver.evict(link, name).catch((error: unknown) => {
        // It has just ended by itself, or is another user's.
        if (!isFault(error, "refused", "denied")) throw error;
      });
    }
    await sleep(20);
  }
}

/** The server may still be carrying out what a dead process sent. Its lock lasts until that has ended. */
export function awaitPublishers(driver: Driver, link: Link, { stem, held }: Staged): Promise<void> {
  return takeLock(driver, link, held ? stem.name : `${stem.name}_turn`, held);
}

export async function outcomeOf(driver: Driver, link: Link, staged: Staged): Promise<Outcome> {
  const { stem, target, mode, held, transaction } = staged;
  await awaitPublishers(driver, link, staged);
  if (transaction) return driver.transactions!.outcome(link, transaction, target);
  if (!(await tableExists(driver, link, stateTable(stem)))) return "unknown";
  const hasRows = await tableExists(driver, link, rowsTable(stem));
  // MySQL renames outside any transaction, so the rename is its own record.
  if (mode === "create" && !hasRows)
    return (await tableExists(driver, link, target)) ? "published" : "unknown";
  const [[published] = []] = await link.rows(`SELECT published FROM ${qualified(driver, stateTable(stem))}`);
  if (published === "1") return "published";
  if (published !== "0") return "unknown";
  if (held) return "undone";
  return hasRows ? "staged" : "unknown";
}

/** The first step of the transaction that changes the target. False if an earlier one has already done so. */
export async function markPublished(driver: Driver, link: Link, { stem }: Staged): Promise<boolean> {
  const state = qualified(driver, stateTable(stem));
  return (await link.run(`UPDATE ${state} SET published = 1 WHERE published = 0`)) > 0;
}

/** Deletes or updates the target's own rows, so that only inserting is left. */
export async function changeTarget(driver: Driver, link: Link, staged: Staged): Promise<void> {
  if (staged.mode !== "append" && driver.excludeWriters)
    await link.run(driver.excludeWriters(qualified(driver, staged.target)));
  const { change } = statementsOf(driver, staged);
  if (change) await link.run(change);
}

/** Whether the target has come to exist with just the columns that it was to be created with. */
async function hasTwin(driver: Driver, link: Link, { target, stem }: Staged): Promise<boolean> {
  if (!(await tableExists(driver, link, target))) return false;
  const columnsOf = async (table: Table): Promise<string> =>
    JSON.stringify((await driver.describeDestination(link, table)).columns);
  return (await columnsOf(target)) === (await columnsOf(rowsTable(stem)));
}

export async function publishStaged(driver: Driver, link: Link, given: Staged): Promise<void> {
  const { stem, target, otherwise } = given;
  const outcome = await outcomeOf(driver, link, given);
  if (outcome === "published") return;
  if (outcome !== "staged")
    fail({ code: "outcome_unknown", message: `The rows that were staged for ${target.name} are gone.` });
  const staged = otherwise && (await hasTwin(driver, link, given)) ? { ...given, mode: otherwise } : given;
  if (staged.mode === "create") {
    await link.run(driver.rename(rowsTable(stem), target));
    return;
  }
  await driver.beginWriting(link);
  if (!(await markPublished(driver, link, staged))) return;
  await changeTarget(driver, link, staged);
  // MySQL refuses an insert that leaves out a required column even when it has no rows.
  if (await hasNewRows(driver, link, staged)) await link.run(statementsOf(driver, staged).insert);
  await driver.advanceCounters?.(link, target, staged.columns);
  await link.run("COMMIT");
}
