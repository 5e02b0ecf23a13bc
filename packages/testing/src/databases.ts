import { createConnection } from "mysql2/promise";
import postgres from "postgres";
import { onTestFinished } from "vitest";
import type { MariadbServer } from "./mariadb";
import type { PostgresServer } from "./postgres";

/** An empty database for one test, with a connection of the test's own. */
export interface TestDatabase {
  readonly asset: Readonly<Record<string, string>>;
  readonly connection: { readonly user: string; readonly password: string };
  /** Runs statements, and gives the cells of the last one as the server spells them. */
  readonly sql: (text: string) => Promise<(string | null)[][]>;
  /** The names of its tables, hidden ones too. */
  readonly tables: () => Promise<string[]>;
}

type Raw = (Buffer | null)[][];

function described(
  type: string,
  { port, user, password }: PostgresServer | MariadbServer,
  database: string,
  query: (text: string) => Promise<Raw>,
): TestDatabase {
  const sql: TestDatabase["sql"] = async (text) =>
    Array.from(await query(text), (row) => row.map((cell) => cell?.toString() ?? null));
  const isOurs = type === "mysql" ? "= DATABASE()" : "NOT IN ('pg_catalog', 'information_schema')";
  const listing = `SELECT table_name FROM information_schema.tables WHERE table_schema ${isOurs}`;
  return {
    asset: { kind: "asset", name: "warehouse", type, host: "127.0.0.1", port: String(port), database },
    connection: { user, password },
    sql,
    tables: async () => (await sql(listing)).map(([name]) => name!).toSorted(),
  };
}

export async function postgresDatabase(server: PostgresServer): Promise<TestDatabase> {
  const url = await server.createDatabase();
  const client = postgres(url, { max: 1, onnotice: () => {}, connection: { TimeZone: "UTC" } });
  onTestFinished(() => client.end({ timeout: 0 }));
  return described("postgres", server, new URL(url).pathname.slice(1), async (text) => {
    const answer: unknown[] = await client.unsafe(text).raw();
    return ("count" in answer ? answer : answer.at(-1)) as Raw;
  });
}

export async function mariadbDatabase(server: MariadbServer): Promise<TestDatabase> {
  const { port, user, password } = server;
  const database = await server.createDatabase();
  const options = { multipleStatements: true, rowsAsArray: true, typeCast: false };
  const client = await createConnection({ host: "127.0.0.1", port, user, password, database, ...options });
  onTestFinished(() => client.end());
  await client.query("SET time_zone = '+00:00'");
  return described("mysql", server, database, async (text) => {
    const [answer, fields] = (await client.query(text)) as [unknown[], unknown[] | undefined];
    if (!fields?.at(-1)) return [];
    return (Array.isArray(fields.at(-1)) ? answer.at(-1) : answer) as Raw;
  });
}
