import { createReadStream, existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { forgetKey, haltRestoredWork, Keys, loadDump, migrationsUpTo, openDatabase } from "@sluice/db";
import { fail } from "@sluice/language";
import { counted } from "@sluice/runtime";
import { extract } from "tar";
import { tell } from "../output";
import { paths } from "../paths";
import { BACKUP_VERSION, type Manifest, MANIFEST, manifestSchema } from "./backup-format";
import { keptKeyFile, keyIn } from "./key-files";
import { readSettings, type Settings } from "./settings";
import { openSite } from "./site";

export interface RestoreOptions {
  readonly keyFile?: string;
  readonly withoutSecrets?: boolean;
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
    json = JSON.parse(readFileSync(join(scratch, MANIFEST), "utf8")) as typeof json;
  } catch (error) {
    return refuse(`it is damaged, or is no backup (${(error as Error).message})`);
  }
  if (Number(json?.version) > BACKUP_VERSION) refuse("it was made by a later release of Sluice");
  return manifestSchema.safeParse(json).data ?? refuse("it is not a backup of Sluice");
}

/** The backup's key, if it is at hand. With SLUICE_KEY no other would do, since the server will use that one. */
function findKey(
  { keyFingerprint }: Manifest,
  { SLUICE_KEY, SLUICE_DATA }: Settings,
  { keyFile, scratch }: RestoreOptions & { readonly scratch: string },
): string | undefined {
  const files = keyFile
    ? [keyFile]
    : [join(scratch, "key"), join(SLUICE_DATA, "key"), keptKeyFile(keyFingerprint)];
  const candidates = SLUICE_KEY ? [SLUICE_KEY] : files.map(keyIn);
  return candidates.find((key) => key !== undefined && new Keys(key).fingerprint === keyFingerprint);
}

function refuseWithoutKey({ keyFingerprint }: Manifest, given: string | undefined): never {
  return fail({
    code: "wrong_key",
    message: given
      ? `${given} does not hold the key of this backup's secrets. Nothing was restored.`
      : "This backup has secrets, and their key is not on this machine. Nothing was restored.",
    hint: `Set SLUICE_KEY as on the old server, or give --key-file its ${basename(keptKeyFile(keyFingerprint))} or the file \`key\` of its data folder. If the key is lost, --without-secrets restores all else.`,
  });
}

async function fill(
  settings: Settings,
  manifest: Manifest,
  scratch: string,
  options: RestoreOptions,
): Promise<void> {
  const { SLUICE_DATA: data, DATABASE_URL: url } = settings;
  const key = findKey(manifest, settings, { ...options, scratch });
  const migrationsFolder = join(scratch, "migrations");
  await migrationsUpTo(manifest, paths.migrations, migrationsFolder);
  const database = await openDatabase({ url, directory: join(data, "database"), migrationsFolder });
  try {
    await database.db.transaction(async (tx) => {
      await loadDump(tx, manifest, join(scratch, "tables"));
      await haltRestoredWork(tx);
      const emptied = key === undefined ? await forgetKey(tx) : 0;
      if (emptied > 0 && !options.withoutSecrets)
        refuseWithoutKey(manifest, settings.SLUICE_KEY ? "SLUICE_KEY" : options.keyFile);
      if (emptied > 0)
        tell(
          `Enter the values of ${counted(emptied, "secret")} again, under Admin > Environment parameters.`,
        );
      // Before the commit, so that a database that is complete never lacks its key or its files.
      if (key && !settings.SLUICE_KEY)
        await writeFile(join(data, "key"), `${key}\n`, { mode: 0o600, flush: true });
      const storage = join(scratch, "workspaces");
      await mkdir(join(data, "workspaces"), { recursive: true });
      for (const id of existsSync(storage) ? readdirSync(storage) : [])
        await rename(join(storage, id), join(data, "workspaces", id));
    });
  } finally {
    await database.close();
  }
}

export async function restore(file: string, options: RestoreOptions): Promise<void> {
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
    await fill(settings, manifest, scratch, options);
    // Opening it applies the migrations that are newer than the backup.
    await (await openSite(settings)).database.close();
    tell(
      `Restored the backup of ${manifest.createdAt}. Its schedules are paused, and runs that were under way are cancelled.`,
    );
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
