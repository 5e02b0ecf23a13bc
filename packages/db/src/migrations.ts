import { fail } from "@sluice/language";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { type Db, only } from "./database";

/** Data that a later release has migrated could be damaged by this one. */
export async function refuseNewerData(db: Db, migrationsFolder: string): Promise<void> {
  const known = Math.max(...readMigrationFiles({ migrationsFolder }).map((each) => each.folderMillis));
  const { applied } = only(
    await db
      .select({ applied: sql`max(created_at)`.mapWith(Number) })
      .from(sql`drizzle.__drizzle_migrations`),
  );
  if (applied > known) {
    fail({
      code: "data_too_new",
      message: "The database was last used by a later release of Sluice.",
      hint: "Run that release, or a later one.",
    });
  }
}
