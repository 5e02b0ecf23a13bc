import { randomUUID } from "node:crypto";
import { fail } from "@sluice/language";
import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import type { Database } from "./database";
import { refuseNewerData } from "./migrations";
import { Signals, type Topic } from "./signals";

const CHANNEL = "sluice";
const MIGRATION_LOCK = 0x51_75_1c_e0;
const OPTIONS = {
  onnotice: () => {},
  connection: {
    application_name: "sluice",
    TimeZone: "UTC",
    DateStyle: "ISO",
    // A frozen process must not keep its row locks, or nobody could take its runs over.
    idle_in_transaction_session_timeout: 60_000,
  },
};

/** Processes that start together take turns, on a connection of their own whose end frees the lock. */
async function migrateInTurn(url: string, migrationsFolder: string): Promise<void> {
  const client = postgres(url, { ...OPTIONS, max: 1 });
  try {
    await client`select pg_advisory_lock(${MIGRATION_LOCK})`.catch((error: NodeJS.ErrnoException) =>
      fail({
        code: "database_unreachable",
        message: `The database in DATABASE_URL could not be opened: ${error.message || error.code}.`,
      }),
    );
    const db = drizzle({ client });
    await migrate(db, { migrationsFolder });
    await refuseNewerData(db, migrationsFolder);
  } finally {
    await client.end();
  }
}

export async function openPostgres(url: string, migrationsFolder: string): Promise<Database> {
  await migrateInTurn(url, migrationsFolder);
  const client = postgres(url, OPTIONS);
  const self = randomUUID();
  const signals = new Signals((topic, subject) => {
    // Workers also poll, so a signal that cannot be sent only costs time.
    client.notify(CHANNEL, `${self} ${topic} ${subject}`).catch(() => {});
  });
  await client.listen(CHANNEL, (payload) => {
    const [sender, topic, subject = ""] = payload.split(" ");
    if (sender !== self) signals.deliver(topic as Topic, subject);
  });
  return {
    db: drizzle({ client, casing: "snake_case" }),
    embedded: false,
    signals,
    close: () => client.end({ timeout: 5 }),
  };
}
