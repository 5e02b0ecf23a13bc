import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";

const STALE_MS = 60 * 60_000;

/** Removes the files with this prefix that nothing has written to for an hour: a killed server leaves them behind. */
export async function removeStale(folder: string, prefix: string): Promise<void> {
  for (const name of (await readdir(folder).catch(() => [])).filter((each) => each.startsWith(prefix))) {
    const stats = await stat(join(folder, name)).catch(() => undefined);
    if (stats?.isFile() && Date.now() - stats.mtimeMs > STALE_MS)
      await rm(join(folder, name), { force: true });
  }
}
