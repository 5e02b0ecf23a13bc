import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import postgres from "postgres";
import { requireProgram } from "./programs";
import { freePort, serverFolder, startServer, unprivileged } from "./server-process";

export interface PostgresServer {
  readonly port: number;
  readonly user: string;
  readonly password: string;
  /** Of the database `postgres`. */
  readonly url: string;
  /** Creates an empty database and gives its URL. */
  createDatabase(): Promise<string>;
  /** The first column of a query on one of its databases, as text. */
  query(url: string, text: string): Promise<string[]>;
  stop(): Promise<void>;
}

/** A PostgreSQL of its own on loopback. `settings` are passed as `-c name=value`. */
export async function startPostgres(
  settings: Readonly<Record<string, string>> = {},
): Promise<PostgresServer> {
  const command = requireProgram("PostgreSQL");
  const [folder, port] = [serverFolder(), await freePort()];
  const [user, password] = ["sluice", "test-password"];
  const initdb = join(dirname(command), "initdb");
  const initialise = `echo ${password} > password && "$0" -D data -U ${user} --pwfile=password -A scram-sha-256 -E UTF8 --locale=C --no-sync`;
  execFileSync("sh", ["-c", initialise, initdb], { ...unprivileged, cwd: folder, stdio: "pipe" });

  const urlOf = (database: string): string => `postgres://${user}:${password}@127.0.0.1:${port}/${database}`;
  const query = async (url: string, text: string): Promise<string[]> => {
    const sql = postgres(url, { max: 1 });
    const rows = await sql
      .unsafe(text)
      .values()
      .finally(() => sql.end());
    return Array.from(rows, ([first]) => String(first));
  };
  const execute = (statement: string): Promise<unknown> => query(urlOf("postgres"), statement);
  const all = { listen_addresses: "127.0.0.1", port, unix_socket_directories: "", fsync: "off", ...settings };
  const stop = await startServer({
    command,
    args: ["-D", "data", ...Object.entries(all).flatMap(([name, value]) => ["-c", `${name}=${value}`])],
    folder,
    options: unprivileged,
    stopSignal: "SIGQUIT",
    probe: () => execute("SELECT 1"),
  });
  let databases = 0;
  const createDatabase = async (): Promise<string> => {
    const name = `test_${++databases}`;
    await execute(`CREATE DATABASE ${name}`);
    return urlOf(name);
  };
  return { port, user, password, url: urlOf("postgres"), createDatabase, query, stop };
}
