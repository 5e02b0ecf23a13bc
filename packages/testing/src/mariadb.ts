import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createConnection } from "mysql2/promise";
import { requireProgram } from "./programs";
import { freePort, serverFolder, startServer, unprivileged } from "./server-process";

export interface MariadbServer {
  readonly port: number;
  readonly user: string;
  readonly password: string;
  /** Creates an empty database and gives its name. */
  createDatabase(): Promise<string>;
  stop(): Promise<void>;
}

/** A MariaDB of its own on loopback. `settings` are passed as `--name=value`. */
export async function startMariadb(settings: Readonly<Record<string, string>> = {}): Promise<MariadbServer> {
  const command = requireProgram("MariaDB");
  const [folder, port] = [serverFolder(), await freePort()];
  const [user, password] = ["sluice", "test-password"];
  const storage = ["--no-defaults", `--datadir=${join(folder, "data")}`, "--innodb-log-file-size=16M"];
  const install = join(dirname(command), "../bin/mariadb-install-db");
  execFileSync(install, [...storage, "--skip-test-db", "--skip-name-resolve"], {
    ...unprivileged,
    cwd: folder,
    stdio: "pipe",
  });
  writeFileSync(
    join(folder, "init.sql"),
    `CREATE USER ${user} IDENTIFIED BY '${password}';\nGRANT ALL ON *.* TO ${user} WITH GRANT OPTION;\n`,
  );

  const execute = async (statement: string): Promise<void> => {
    const connection = await createConnection({ host: "127.0.0.1", port, user, password });
    await connection.query(statement).finally(() => connection.end());
  };
  const all = {
    "bind-address": "127.0.0.1",
    port,
    socket: join(folder, "socket"),
    "init-file": join(folder, "init.sql"),
    "skip-name-resolve": "1",
    "character-set-server": "utf8mb4",
    "innodb-flush-log-at-trx-commit": "0",
    "debug-no-sync": "1",
    ...settings,
  };
  const stop = await startServer({
    command,
    args: [...storage, ...Object.entries(all).map(([name, value]) => `--${name}=${value}`)],
    folder,
    options: unprivileged,
    probe: () => execute("SELECT 1"),
  });
  let databases = 0;
  const createDatabase = async (): Promise<string> => {
    const name = `test_${++databases}`;
    await execute(`CREATE DATABASE ${name}`);
    return name;
  };
  return { port, user, password, createDatabase, stop };
}
