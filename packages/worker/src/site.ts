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

/** A child gets one workspace's secrets for one job, and never the key. */
export async function hostSettings(site: Site, workspaceId: string): Promise<HostSettings> {
  return {
    ...site.foldersOf(workspaceId),
    secrets: await readSecrets(site.database.db, site.keys, workspaceId),
    memoryLimitBytes: site.child.memoryLimitBytes,
  };
}
