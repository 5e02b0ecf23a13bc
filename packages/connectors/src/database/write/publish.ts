import { setTimeout as sleep } from "node:timers/promises";
import { fail } from "@sluice/language";
import type { Outcome } from "../../connector";
import { type Driver, type Link, qualified, type Table } from "../driver";
import { DatabaseFault } from "../faults";
import { hasNewRows, rowsTable, type Staged, statementsOf, stateTable } from "./staging";

const LONGEST_WAIT_MS = 600_000;

/** The server may still be carrying out what a dead process sent. Its lock lasts until that has ended. */
export async function awaitPublishers(driver: Driver, link: Link, { stem }: Staged): Promise<void> {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  while (!(await driver.tryLock(link, `${stem.name}_turn`))) {
    if (Date.now() > deadline)
      throw new DatabaseFault("refused", "another process is still publishing these rows");
    await sleep(50);
  }
}

export async function outcomeOf(driver: Driver, link: Link, staged: Staged): Promise<Outcome> {
  const { stem, target, mode } = staged;
  await awaitPublishers(driver, link, staged);
  const names = new Set((await driver.tables(link, stem.schema)).map(({ name }) => name));
  const exists = ({ name }: Table): boolean => names.has(name);
  if (!exists(stateTable(stem))) return "unknown";
  // MySQL renames outside any transaction, so the rename is its own record.
  if (mode === "create" && !exists(rowsTable(stem))) return exists(target) ? "published" : "unknown";
  const [[published] = []] = await link.rows(`SELECT published FROM ${qualified(driver, stateTable(stem))}`);
  if (published === "1") return "published";
  return published === "0" && exists(rowsTable(stem)) ? "staged" : "unknown";
}

export async function publishStaged(driver: Driver, link: Link, staged: Staged): Promise<void> {
  const { stem, target, mode } = staged;
  const outcome = await outcomeOf(driver, link, staged);
  if (outcome === "published") return;
  if (outcome === "unknown")
    fail({ code: "outcome_unknown", message: `The rows that were staged for ${target.name} are gone.` });
  if (mode === "create") {
    await link.run(driver.rename(rowsTable(stem), target));
    return;
  }
  const { change, insert } = statementsOf(driver, staged);
  await driver.beginWriting(link);
  if (mode !== "append" && driver.excludeWriters)
    await link.run(driver.excludeWriters(qualified(driver, target)));
  const state = qualified(driver, stateTable(stem));
  if ((await link.run(`UPDATE ${state} SET published = 1 WHERE published = 0`)) === 0) return;
  if (change) await link.run(change);
  // MySQL refuses an insert that leaves out a required column even when it has no rows.
  if (await hasNewRows(driver, link, staged)) await link.run(insert);
  await link.run("COMMIT");
}
