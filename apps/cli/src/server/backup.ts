import { createWriteStream, existsSync } from "node:fs";
import { mkdir, mkdtemp, open, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { dumpDatabase, Keys, openDatabase } from "@sluice/db";
import { fail } from "@sluice/language";
import { create } from "tar";
import { tell } from "../output";
import { paths } from "../paths";
import { BACKUP_VERSION, type Manifest, MANIFEST } from "./backup-format";
import { keptKeyFile, keyIn, writeKey } from "./key-files";
import { operate } from "./operator";
import { readSettings, type Settings } from "./settings";
import { openSite } from "./site";
import { dumpPostgresSite, type Snapshot } from "./snapshot";

export interface BackupOptions {
  readonly keyFile?: string;
  readonly withoutKey?: boolean;
}

/** Fills `tables/` and `workspaces/` in `scratch`. */
async function gather(settings: Settings, scratch: string): Promise<Snapshot> {
  const places = { data: settings.SLUICE_DATA, scratch };
  for (const folder of ["tables", "workspaces"]) await mkdir(join(scratch, folder));
  if (settings.DATABASE_URL) {
    const site = await openSite(settings);
    return dumpPostgresSite(site, places).finally(() => site.database.close());
  }
  const links = await operate(settings, "copy", places);
  const copy = await openDatabase({
    directory: join(scratch, "database"),
    migrationsFolder: paths.migrations,
  });
  return { links, dump: await dumpDatabase(copy.db, join(scratch, "tables")).finally(() => copy.close()) };
}

/** Keeps the key apart from both the backup and the data folder, so that neither a stolen nor a lost one costs the secrets. */
function keepKey(key: string, { SLUICE_KEY }: Settings, { keyFile, withoutKey }: BackupOptions): string {
  if (keyFile === undefined && SLUICE_KEY) return "Restoring its secrets will need SLUICE_KEY.";
  if (withoutKey) return "Restoring its secrets will need the file `key` of the data folder.";
  const path = keyFile ?? keptKeyFile(new Keys(key).fingerprint);
  try {
    writeKey(path, key);
  } catch (error) {
    const message = `A copy of the key cannot be kept in ${path}: ${(error as Error).message}.`;
    fail({ code: "cannot_keep_key", message, hint: "Name another place with --key-file." });
  }
  return `Its secrets open only with the key in ${path}. Keep a copy of that on another machine, apart from the backups.`;
}

/** The file appears whole or not at all, and only its owner can read it. */
async function pack(file: string, scratch: string): Promise<void> {
  const partial = join(dirname(file), `.${basename(file)}.${process.pid}`);
  const options = { cwd: scratch, gzip: { level: 3 }, portable: true, strict: true };
  const archive = create(options, [MANIFEST, "tables", "workspaces"]);
  try {
    await pipeline(archive, createWriteStream(partial, { mode: 0o600 }));
    const written = await open(partial);
    await written.sync().finally(() => written.close());
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

export async function backup(file: string, options: BackupOptions): Promise<void> {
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
  await mkdir(data, { recursive: true, mode: 0o700 });
  const scratch = await mkdtemp(join(data, ".backup-"));
  try {
    const createdAt = new Date().toISOString();
    const { dump, links } = await gather(settings, scratch);
    const key = settings.SLUICE_KEY ?? keyIn(join(data, "key"))!;
    const aboutKey = keepKey(key, settings, options);
    const manifest: Manifest = {
      version: BACKUP_VERSION,
      createdAt,
      keyFingerprint: new Keys(key).fingerprint,
      ...dump,
    };
    await writeFile(join(scratch, MANIFEST), JSON.stringify(manifest, null, 2));
    await pack(file, scratch);
    for (const path of links) tell(`Left out the symbolic link ${path}.`);
    tell(`Wrote ${file}. ${aboutKey}`);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
