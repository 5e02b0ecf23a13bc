import { randomUUID } from "node:crypto";
import { rm, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { type Database, type Keys, readSecrets } from "@sluice/db";
import type { Logger } from "pino";
import type { ChildOptions } from "./child/child";
import type { Folders, HostSettings } from "./child/protocol";

/** What workers and inquirers need. */
export interface Site {
  readonly database: Database;
  readonly keys: Keys;
  readonly logger: Logger;
  readonly child: ChildOptions;
  foldersOf(workspaceId: string): Folders;
}

/** It holds a folder for each job, and in that one for each try, named after its lease. */
export function scratchOf(site: Site, workspaceId: string): string {
  return join(site.foldersOf(workspaceId).workDirectory, "scratch");
}

/**
 * Gives one job its workspace's secrets, never the key, and a scratch folder. What a run's killed child
 * leaves there says what it had staged, so that stays for `clearTries`.
 */
export async function withHost<Output>(
  site: Site,
  { workspaceId, job = randomUUID(), lease }: { workspaceId: string; job?: string; lease?: string },
  work: (host: HostSettings) => Promise<Output>,
): Promise<Output> {
  const allTries = join(scratchOf(site, workspaceId), job);
  const scratchDirectory = join(allTries, lease ?? "inquiry");
  const secrets = await readSecrets(site.database.db, site.keys, workspaceId);
  const { memoryLimitBytes } = site.child;
  try {
    return await work({ ...site.foldersOf(workspaceId), scratchDirectory, secrets, memoryLimitBytes });
  } finally {
    // Failing is harmless: the next clean-up finds whatever stays.
    const removal = lease
      ? rmdir(scratchDirectory).then(() => rmdir(allTries))
      : rm(allTries, { recursive: true, force: true, maxRetries: 2 });
    await removal.catch(() => {});
  }
}
