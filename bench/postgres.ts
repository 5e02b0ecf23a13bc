// Times whole `sluice run` commands against psql's \copy of the same rows, on a PostgreSQL of its own.
// Usage: tsx bench/postgres.ts [ROWS…]     Needs Linux, psql and a built command (node apps/cli/build.js).
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { startPostgres } from "../packages/testing/src/postgres";
import { repositoryRoot, requireProgram } from "../packages/testing/src/programs";

const ROUNDS = 2;
const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1e6, 1e7];
const folder = mkdtempSync(join(tmpdir(), "sluice-bench-"));
const server = await startPostgres({
  fsync: "on",
  max_wal_size: "4GB",
  autovacuum: "off",
  synchronize_seqscans: "off",
});

interface Measure {
  readonly seconds: number;
  readonly peakMb: number;
  readonly output: string;
}

async function measure(command: string, args: string[]): Promise<Measure> {
  const started = performance.now();
  const child = spawn(command, args, { cwd: folder });
  let peakMb = 0;
  const watch = setInterval(() => {
    const [, kilobytes = 0] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8")) ?? [];
    peakMb = Math.max(peakMb, Number(kilobytes) / 1024);
  }, 20);
  child.on("exit", () => clearInterval(watch));
  const [output, errors] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  if (child.exitCode !== 0) throw new Error(errors);
  return { seconds: (performance.now() - started) / 1000, peakMb, output };
}

const fastest = (measures: Measure[]): Measure => measures.toSorted((a, b) => a.seconds - b.seconds)[0]!;
const psql = (sql: string): Promise<Measure> =>
  measure(join(dirname(requireProgram("PostgreSQL")), "psql"), ["-XAt", server.url, "-c", sql]);
const sluice = (flow: string): Promise<Measure> =>
  measure(process.execPath, [join(repositoryRoot, "apps/cli/dist/main.js"), "run", flow]);

const flow = (name: string, from: string, steps: string[], to: string): string => {
  const operators = [`type: source, ${from}`, ...steps, `type: target, ${to}`].map(
    (keys, index) => `  - { name: o${index}, ${keys}${index ? `, input: o${index - 1}` : ""} }`,
  );
  return `kind: flow\nname: ${name}\nparameters: [{ name: region, default: r3 }]\noperators:\n${operators.join("\n")}`;
};
const ORDERS = "asset: db, entity: orders";
const CSV = "asset: files, entity: psql.csv";
const OUT = "asset: files, entity: sluice.csv, mode: replace";
const FILTER = ["type: filter, condition: region = $region", "type: shape, rules: [{ keep: [id, amount] }]"];
writeFileSync(
  join(folder, "sluice.yaml"),
  [
    "{ kind: asset, name: files, type: folder, path: . }",
    `{ kind: asset, name: db, type: postgres, host: 127.0.0.1, port: ${server.port}, database: postgres }`,
    `{ kind: connection, name: user, asset: db, user: ${server.user}, password: ${server.password} }`,
    flow("filtered", ORDERS, FILTER, OUT),
    flow("whole", ORDERS, [], OUT),
    flow("create", CSV, [], "asset: db, entity: loaded, mode: create"),
    flow("append", CSV, [], "asset: db, entity: loaded, mode: append"),
  ].join("\n---\n"),
);

const NEW_TABLE = "CREATE TABLE loaded (LIKE orders)";
const LOAD = "\\copy loaded FROM psql.csv CSV HEADER";
const save = (query: string): string => `\\copy (${query}) TO psql.csv CSV HEADER`;

async function contentOf(isWrite: boolean, file: string): Promise<string> {
  if (!isWrite) return (await measure("sh", ["-c", `tr T ' ' < ${file} | cksum`])).output;
  return (await psql("SELECT count(*), sum(id), sum(amount), max(placed), sum(length(note)) FROM loaded"))
    .output;
}

try {
  console.log("| Work | Rows | psql | Sluice | Ratio | Peak memory |\n|---|---|---|---|---|---|");
  for (const rows of sizes) {
    await psql(`DROP TABLE IF EXISTS orders; CREATE TABLE orders AS SELECT n::bigint AS id, 'r' || n % 5 AS region,
      (n % 99991 / 100.0)::numeric(12,2) AS amount, timestamp '2024-01-01' + n * interval '1 second' AS placed,
      'note ' || md5(n::text) AS note FROM generate_series(1, ${rows}) n`);
    await psql("VACUUM ANALYZE orders");
    for (const [name, sql] of [
      ["filtered", save("SELECT id, amount FROM orders WHERE region = 'r3'")],
      ["whole", save("TABLE orders")],
      ["create", LOAD],
      ["append", LOAD],
    ] as const) {
      const isWrite = sql === LOAD;
      const prepare = (exists: boolean): Promise<Measure> =>
        psql(`DROP TABLE IF EXISTS loaded; ${exists ? NEW_TABLE : ""}; CHECKPOINT`);
      const rounds: [theirs: Measure, ours: Measure][] = [];
      while (rounds.length < ROUNDS) {
        await prepare(true);
        const baseline = await psql(sql);
        const expected = await contentOf(isWrite, "psql.csv");
        await prepare(name === "append");
        rounds.push([baseline, await sluice(name)]);
        if ((await contentOf(isWrite, "sluice.csv")) !== expected)
          throw new Error(`The results of ${name} differ.`);
      }
      const [theirs, ours] = [
        fastest(rounds.map(([first]) => first)),
        fastest(rounds.map(([, second]) => second)),
      ];
      const times = [theirs, ours].map(({ seconds }) => `${seconds.toFixed(2)} s`).join(" | ");
      const ratio = (ours.seconds / theirs.seconds).toFixed(2);
      console.log(
        `| ${name} | ${rows.toLocaleString("en")} | ${times} | ${ratio} | ${Math.round(ours.peakMb)} MB |`,
      );
    }
  }
} finally {
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
