import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Keys, openDatabase, verifyKey } from "@sluice/db";
import { fail } from "@sluice/language";
import type { Site } from "@sluice/worker";
import { destination, pino, stdTimeFunctions } from "pino";
import { paths } from "../paths";
import { storedKey } from "./key-files";
import type { Settings } from "./settings";

function prepareData({ SLUICE_DATA: data, SLUICE_KEY: key }: Settings): Keys {
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
    return new Keys(key ?? storedKey(data));
  } catch (error) {
    const message = `The data folder ${data} cannot be used: ${(error as Error).message}.`;
    return fail({
      code: "bad_setting",
      message,
      hint: "Set SLUICE_DATA to a folder that this user can write.",
    });
  }
}

/** Opens the server's own data: what `serve`, `worker` and `admin` all start with. */
export async function openSite(settings: Settings): Promise<Site> {
  const data = settings.SLUICE_DATA;
  const keys = prepareData(settings);
  const database = await openDatabase({
    url: settings.DATABASE_URL,
    directory: join(data, "database"),
    migrationsFolder: paths.migrations,
  });
  await verifyKey(database.db, keys).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });
  return {
    database,
    keys,
    logger: pino(
      { level: settings.SLUICE_LOG_LEVEL, timestamp: stdTimeFunctions.isoTime },
      destination({ dest: 2, sync: true }),
    ),
    child: {
      entry: paths.childEntry,
      memoryLimitBytes: settings.memoryLimitBytes,
      env: settings.childEnvironment,
    },
    foldersOf(workspaceId) {
      const baseDirectory = join(data, "workspaces", workspaceId, "files");
      return {
        baseDirectory,
        allowedRoots: [baseDirectory, ...settings.SLUICE_ALLOWED_ROOTS],
        privateRoot: data,
        workDirectory: join(data, "workspaces", workspaceId, "work"),
      };
    },
  };
}
