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

/**
 * Gives one job its workspace's secrets, never the key, and a scratch folder. A killed child cannot clear
 * that up, so it is removed here: afterwards, or by the next try at the same `job`.
 */
export async function withHost<Output>(
  site: Site,
  { workspaceId, job = randomUUID() }: { readonly workspaceId: string; readonly job?: string },
  work: (host: HostSettings) => Promise<Output>,
): Promise<Output> {
  const folders = site.foldersOf(workspaceId);
  const allTries = join(folders.workDirectory, "scratch", job);
  const scratchDirectory = join(allTries, randomUUID());
  const remove = (folder: string): Promise<void> =>
    rm(folder, { recursive: true, force: true, maxRetries: 2 }).catch((error: unknown) =>
      site.logger.warn({ err: error }, "scratch files were not removed"),
    );
  await remove(allTries);
  const secrets = await readSecrets(site.database.db, site.keys, workspaceId);
  try {
    return await work({
      ...folders,
      scratchDirectory,
      secrets,
      memoryLimitBytes: site.child.memoryLimitBytes,
    });
  } finally {
    await remove(scratchDirectory);
    // It stays if another worker has taken the job over and is using it.
    await rmdir(allTries).catch(() => {});
  }
}
