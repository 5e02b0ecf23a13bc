import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeWith, startPostgres } from "@sluice/testing";
import { afterAll, beforeAll, describe } from "vitest";
import { type Database, openDatabase } from "../src";

export const migrationsFolder = join(import.meta.dirname, "../migrations");

export interface TestDatabase {
  readonly database: Database;
  readonly folder: string;
  /** Only on PostgreSQL. */
  readonly url?: string;
}

/** Runs a suite on PGlite and on PostgreSQL. Its tests share one database, so each makes its own workspace. */
export function onEachDatabase(name: string, suite: (current: () => TestDatabase, shared: boolean) => void) {
  const on = (shared: boolean) => () => {
    let current: TestDatabase;
    let server: Awaited<ReturnType<typeof startPostgres>> | undefined;
    beforeAll(async () => {
      const folder = mkdtempSync(join(tmpdir(), "sluice-test-"));
      server = shared ? await startPostgres() : undefined;
      const url = server?.url;
      const database = await openDatabase({ url, directory: join(folder, "database"), migrationsFolder });
      current = { database, folder, url };
    });
    afterAll(async () => {
      await current.database.close();
      await server?.stop();
      rmSync(current.folder, { recursive: true, force: true });
    });
    suite(() => current, shared);
  };
  describe(`${name} on PGlite`, on(false));
  describeWith("PostgreSQL")(`${name} on PostgreSQL`, on(true));
}
