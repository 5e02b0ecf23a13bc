// Times whole `sluice run` commands against MariaDB's own client and LOAD DATA, on a MariaDB of its own.
// Usage: tsx bench/mariadb.ts [ROWS…] [--rounds 2] [--only PATTERN]     Needs GNU time and a built command.
import { dirname, join } from "node:path";
import { startMariadb } from "../packages/testing/src/mariadb";
import { requireProgram } from "../packages/testing/src/programs";
import { printHeading } from "./transfers/contest";
import { contestTables } from "./transfers/tables";

const server = await startMariadb({ "innodb-buffer-pool-size": "2G", "innodb-log-file-size": "512M" });
const { port, user, password } = server;
const database = await server.createDatabase();
const client = [
  join(dirname(requireProgram("MariaDB")), "../bin/mariadb"),
  ...`--no-defaults --batch --quick --local-infile -h127.0.0.1 -P${port} -u${user} -p${password} ${database}`.split(
    " ",
  ),
];
const run = (...statements: string[]): string[] => [...client, "-e", statements.join(";")];
const load = (table: string, how = ""): string =>
  `LOAD DATA LOCAL INFILE 'peer.csv' ${how} INTO TABLE ${table} IGNORE 1 LINES`;

try {
  printHeading("mariadb");
  await contestTables({
    asset: { type: "mysql", port, database },
    connection: { user, password },
    run,
    save: (query) => ["sh", "-c", 'exec "$@" > peer.csv', "sh", ...run(query)],
    orders: (
      rows,
    ) => `SELECT seq, concat('r', seq % 5), seq % 99991 / 100, '2024-01-01' + INTERVAL seq SECOND,
      concat('note ', md5(seq)) FROM seq_1_to_${rows}`,
    load,
    merge: [load("loaded", "REPLACE")],
    dateTime: "datetime",
    settle: "DO 0",
  });
} finally {
  await server.stop();
}
