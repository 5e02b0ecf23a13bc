// The database and the workspaces' files must be from one moment: a saved value that is older than
// the file which it was appended to would double rows after a restore.
import { constants } from "node:fs";
import { copyFile, cp, lstat, mkdir, readdir, rm, utimes } from "node:fs/promises";
import { join, relative } from "node:path";
import { betweenPublishes, type Db, type Dump, dumpDatabase, workspaces } from "@sluice/db";
import type { Site } from "@sluice/worker";

/** `scratch` takes the layout of the data folder `data`. */
interface Places {
  readonly data: string;
  readonly scratch: string;
}

/** What uploads and runs have not finished writing. */
const UNFINISHED = /^\.sluice-(upload|staged)-/;

function unlessGone(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
  return undefined;
}

/** A copy of the workspaces' storage. After a first pass, another copies only what has changed since. */
class StorageCopy {
  readonly links = new Set<string>();
  readonly #site: Site;
  readonly #places: Places;
  readonly #identities = new Map<string, string>();

  constructor(site: Site, places: Places) {
    this.#site = site;
    this.#places = places;
  }

  async update(db: Db): Promise<void> {
    for (const { id } of await db.select().from(workspaces)) {
      const path = relative(this.#places.data, this.#site.foldersOf(id).baseDirectory);
      await this.#folder(path).catch(unlessGone);
    }
  }

  async #folder(path: string): Promise<void> {
    const { data, scratch } = this.#places;
    const names = new Set((await readdir(join(data, path))).filter((name) => !UNFINISHED.test(name)));
    await mkdir(join(scratch, path), { recursive: true });
    for (const name of await readdir(join(scratch, path)))
      if (!names.has(name)) await rm(join(scratch, path, name), { recursive: true });
    for (const name of names) await this.#entry(join(path, name)).catch(unlessGone);
  }

  async #entry(path: string): Promise<void> {
    const [from, to] = [join(this.#places.data, path), join(this.#places.scratch, path)];
    const stats = await lstat(from);
    if (stats.isDirectory()) return this.#folder(path);
    if (stats.isSymbolicLink()) this.links.add(path);
    const identity = [stats.ino, stats.size, stats.mtimeMs].join();
    if (!stats.isFile() || this.#identities.get(path) === identity) return;
    // Not a hard link, which would change the file's ctime, and so fail a run that is reading it.
    await copyFile(from, to, constants.COPYFILE_FICLONE);
    await utimes(to, stats.atime, stats.mtime);
    this.#identities.set(path, identity);
  }
}

/**
 * Copies the embedded database's own files, which holds up a server far more briefly than reading its rows would.
 * Gives the symbolic links that it left out.
 */
export async function copyEmbeddedSite(site: Site, places: Places): Promise<string[]> {
  const { db } = site.database;
  const storage = new StorageCopy(site, places);
  await storage.update(db);
  await betweenPublishes(db, async (tx) => {
    await tx.execute("checkpoint");
    const options = { recursive: true, mode: constants.COPYFILE_FICLONE };
    await cp(join(places.data, "database"), join(places.scratch, "database"), options);
    await storage.update(tx);
  });
  return [...storage.links];
}

export interface Snapshot {
  readonly dump: Dump;
  /** The symbolic links that were left out. */
  readonly links: readonly string[];
}

export async function dumpPostgresSite(site: Site, places: Places): Promise<Snapshot> {
  const { db } = site.database;
  const storage = new StorageCopy(site, places);
  await storage.update(db);
  // The dump's first statement fixes its moment.
  const dump = await dumpDatabase(db, join(places.scratch, "tables"), (tx) =>
    betweenPublishes(db, () => storage.update(tx)),
  );
  return { dump, links: [...storage.links] };
}
