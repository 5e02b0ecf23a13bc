import type { Database } from "./database";

export interface DatabasePlace {
  /** A PostgreSQL server. Without one, the embedded database in `directory` is used. */
  readonly url?: string;
  readonly directory: string;
  readonly migrationsFolder: string;
}

/** Opens the database and brings its schema up to date. */
export async function openDatabase({ url, directory, migrationsFolder }: DatabasePlace): Promise<Database> {
  return url === undefined
    ? (await import("./embedded")).openEmbedded(directory, migrationsFolder)
    : (await import("./postgres")).openPostgres(url, migrationsFolder);
}
