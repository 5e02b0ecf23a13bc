import { existsSync } from "node:fs";
import { appendFile, readdir, readFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Session } from "./connector";

const LIST = "staging-folders";

/** Notes a staging folder outside the session's scratch folder, so that it can be found after a crash. */
export function noteStaging({ scratch }: Session, folder: string): Promise<void> {
  return appendFile(join(scratch, LIST), `${folder}\0`);
}

/**
 * Removes what killed sessions left in a work directory and beside their destinations.
 * No session may be open there, and no intent unfinished: its staged rows would go too.
 */
export async function removeLeftovers(directory: string): Promise<void> {
  const names = existsSync(directory) ? await readdir(directory) : [];
  for (const scratch of names
    .filter((name) => name.startsWith("session-"))
    .map((name) => join(directory, name))) {
    const noted = existsSync(join(scratch, LIST)) ? await readFile(join(scratch, LIST), "utf8") : "";
    const staged = noted
      .split("\0")
      .slice(0, -1)
      .filter((path) => basename(path).startsWith(".sluice-staged-"));
    for (const folder of [...staged, scratch]) await rm(folder, { recursive: true, force: true });
  }
}
