// Times whole `sluice run` commands against psql's \copy of the same rows, on a PostgreSQL of its own.
// Usage: tsx bench/postgres.ts [ROWS…] [--rounds 2] [--only PATTERN]     Needs GNU time and a built command.
import { dirname, join } from "node:path";
import { startPostgres } from "../packages/testing/src/postgres";
import { requireProgram } from "../packages/testing/src/programs";
import { printHeading } from "./transfers/contest";
import { contestTables } from "./transfers/tables";

const server = await startPostgres({
  fsync: "on",
  max_wal_size: "4GB",
  autovacuum: "off",
  synchronize_seqscans: "off",
});
const { port, user, password, url } = server;
const psql = join(dirname(requireProgram("PostgreSQL")), "psql");
const run = (...statements: string[]): string[] => [
  psql,
  "-XAtq",
  "--set=ON_ERROR_STOP=1",
  url,
  ...statements.flatMap((each) => ["-c", each]),
];
const load = (table: string): string => `\\copy ${table} FROM peer.csv CSV HEADER`;

try {
  printHeading("psql");
  await contestTables({
    asset: { type: "postgres", port, database: "postgres" },
    connection: { user, password },
    run,
    save: (query) => run(`\\copy (${query}) TO peer.csv CSV HEADER`),
    orders: (
      rows,
    ) => `SELECT n, 'r' || n % 5, n % 99991 / 100.0, timestamp '2024-01-01' + n * interval '1 second',
      'note ' || md5(n::text) FROM generate_series(1, ${rows}) n`,
    load,
    merge: [
      "CREATE TEMP TABLE given (LIKE loaded)",
      load("given"),
      `INSERT INTO loaded TABLE given ON CONFLICT (id) DO UPDATE SET (region, amount, placed, note) =
        (excluded.region, excluded.amount, excluded.placed, excluded.note)`,
    ],
    dateTime: "timestamp",
    settle: "VACUUM ANALYZE",
  });
} finally {
  await server.stop();
}
