import { createReadStream, existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { haltRestoredWork, Keys, loadDump, migrationsUpTo, openDatabase } from "@sluice/db";
import { fail } from "@sluice/language";
import { extract } from "tar";
import { tell } from "../output";
import { paths } from "../paths";
import { BACKUP_VERSION, fingerprintOf, type Manifest, MANIFEST, manifestSchema } from "./backup-format";
import { readSettings, type Settings } from "./settings";
import { openSite } from "./site";

function textOf(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, "utf8").trim() : undefined;
}

async function unpack(file: string, scratch: string): Promise<Manifest> {
  const refuse = (cause: string): never =>
    fail({ code: "bad_backup", message: `${file} cannot be restored: ${cause}.` });
  if (!existsSync(file)) refuse("it does not exist");
  let json: { version?: unknown } | null;
  try {
    // The archive's own reader would not notice a missing end or a wrong checksum.
    await pipeline(
      createReadStream(file),
      createGunzip(),
      extract({ cwd: scratch, strict: true, preserveOwner: false, sync: true }),
    );
    json = JSON.parse(textOf(join(scratch, MANIFEST)) ?? "null") as typeof json;
  } catch (error) {
    return refuse(`it is damaged, or is no backup (${(error as Error).message})`);
  }
  if (Number(json?.version) > BACKUP_VERSION) refuse("it was made by a later release of Sluice");
  return manifestSchema.safeParse(json).data ?? refuse("it is not a backup of Sluice");
}

function keyFor(manifest: Manifest, { SLUICE_KEY, SLUICE_DATA }: Settings, scratch: string): string {
  const key = SLUICE_KEY ?? textOf(join(scratch, "key")) ?? textOf(join(SLUICE_DATA, "key"));
  if (key !== undefined && fingerprintOf(new Keys(key)) === manifest.keyFingerprint) return key;
  return fail({
    code: "wrong_key",
    message: SLUICE_KEY
      ? "This backup was made with another key than SLUICE_KEY."
      : "This backup was made without its key.",
    hint: "Set SLUICE_KEY to the key of the server that it came from.",
  });
}

async function fill(settings: Settings, manifest: Manifest, scratch: string): Promise<void> {
  const { SLUICE_DATA: data, DATABASE_URL: url } = settings;
  const key = keyFor(manifest, settings, scratch);
  const migrationsFolder = join(scratch, "migrations");
  await migrationsUpTo(manifest, paths.migrations, migrationsFolder);
  const database = await openDatabase({ url, directory: join(data, "database"), migrationsFolder });
  try {
    await database.db.transaction(async (tx) => {
      await loadDump(tx, manifest, join(scratch, "tables"));
      await haltRestoredWork(tx);
      // Before the commit, so that a database that is complete never lacks its key or its files.
      if (!settings.SLUICE_KEY) await writeFile(join(data, "key"), `${key}\n`, { mode: 0o600, flush: true });
      const storage = join(scratch, "workspaces");
      await mkdir(join(data, "workspaces"), { recursive: true });
      for (const id of existsSync(storage) ? readdirSync(storage) : [])
        await rename(join(storage, id), join(data, "workspaces", id));
    });
  } finally {
    await database.close();
  }
}

export async function restore(file: string): Promise<void> {
  const settings = readSettings();
  const storage = join(settings.SLUICE_DATA, "workspaces");
  if (existsSync(storage) && readdirSync(storage).length > 0)
    fail({
      code: "not_empty",
      message: `${settings.SLUICE_DATA} already holds workspaces.`,
      hint: "Set SLUICE_DATA to an empty folder.",
    });
  await mkdir(settings.SLUICE_DATA, { recursive: true, mode: 0o700 });
  const scratch = await mkdtemp(join(settings.SLUICE_DATA, ".restore-"));
  try {
    const manifest = await unpack(file, scratch);
    await fill(settings, manifest, scratch);
    // Opening it applies the migrations that are newer than the backup.
    await (await openSite(settings)).database.close();
    tell(
      `Restored the backup of ${manifest.createdAt}. Its schedules are paused, and runs that were under way are cancelled.`,
    );
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
