import { createWriteStream, existsSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, open, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { pipeline } from "node:stream/promises";
import { dumpDatabase, workspaces } from "@sluice/db";
import { fail } from "@sluice/language";
import type { Site } from "@sluice/worker";
import { create } from "tar";
import { tell } from "../output";
import { BACKUP_VERSION, fingerprintOf, type Manifest, MANIFEST } from "./backup-format";
import { readSettings } from "./settings";
import { openSite } from "./site";

/** Puts the manifest and the tables into `scratch`, and gives the workspaces' storage folders. */
async function gather(site: Site, scratch: string): Promise<string[]> {
  const { db } = site.database;
  await mkdir(join(scratch, "tables"));
  const manifest: Manifest = {
    version: BACKUP_VERSION,
    createdAt: new Date().toISOString(),
    keyFingerprint: fingerprintOf(site.keys),
    ...(await dumpDatabase(db, join(scratch, "tables"))),
  };
  await writeFile(join(scratch, MANIFEST), JSON.stringify(manifest, null, 2));
  const folders = (await db.select().from(workspaces)).map(({ id }) => site.foldersOf(id).baseDirectory);
  return folders.filter((folder) => existsSync(folder));
}

/** The file appears whole or not at all, and only its owner can read it. */
async function pack(file: string, data: string, scratch: string, paths: readonly string[]): Promise<void> {
  const partial = join(dirname(file), `.${basename(file)}.${process.pid}`);
  const archive = create(
    {
      cwd: data,
      gzip: { level: 3 },
      portable: true,
      strict: true,
      filter(path, stats) {
        const isLink = "isSymbolicLink" in stats && stats.isSymbolicLink();
        if (isLink) tell(`Left out the symbolic link ${path}.`);
        return !isLink && !basename(path).startsWith(".sluice-upload-");
      },
      onWriteEntry: (entry) => void (entry.path = entry.path.replace(`${basename(scratch)}/`, "")),
    },
    paths.map((path) => relative(data, path)),
  );
  try {
    await pipeline(archive, createWriteStream(partial, { mode: 0o600 }));
    const written = await open(partial);
    await written.sync().finally(() => written.close());
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

export async function backup(file: string, { withoutKey }: { readonly withoutKey?: boolean }): Promise<void> {
  const settings = readSettings();
  const data = settings.SLUICE_DATA;
  // Opening it would create an empty one, and a backup of that would pass for a good one.
  if (!settings.DATABASE_URL && !existsSync(join(data, "database")))
    fail({
      code: "no_data",
      message: `${data} holds no server's data.`,
      hint: "Set SLUICE_DATA, or DATABASE_URL, as for the server.",
    });
  if (!existsSync(dirname(file)))
    fail({ code: "missing_file", message: `The folder ${dirname(file)} does not exist.` });
  const site = await openSite(settings);
  const scratch = await mkdtemp(join(data, ".backup-"));
  const key = withoutKey || settings.SLUICE_KEY ? [] : [join(scratch, "key")];
  try {
    for (const copy of key) await copyFile(join(data, "key"), copy);
    const storage = await gather(site, scratch);
    await pack(file, data, scratch, [join(scratch, MANIFEST), join(scratch, "tables"), ...key, ...storage]);
  } finally {
    await rm(scratch, { recursive: true, force: true });
    await site.database.close();
  }
  tell(
    key.length > 0
      ? `Wrote ${file}. It holds the key to its secrets, so guard it like the data folder.`
      : `Wrote ${file}, without the key. Restoring it will need that in SLUICE_KEY.`,
  );
}
