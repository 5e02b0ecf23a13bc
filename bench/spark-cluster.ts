// Runs flows on a Spark master with two workers, then again while one is killed: `npx tsx bench/spark-cluster.ts [--rows 1000000]`.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs, promisify } from "node:util";
import { type SparkDaemon, startSpark, startSparkDaemon } from "../packages/testing/src/spark";
import { revenueFlow, writeProject, writeSales } from "./side-by-side/workload";

const { values } = parseArgs({ options: { rows: { type: "string", default: "1000000" } } });
const directory = mkdtempSync(join(tmpdir(), "sluice-cluster-"));

/** The reference workload as CSV, and results that depend on the order of rows that are shared between targets. */
function clusterFlow(): object {
  const flow = revenueFlow("revenue", false) as { operators: object[] };
  const columns = ["FIRST(sku)", "LAST(sku)"].map((expression, index) => ({
    name: `sku${index}`,
    expression,
  }));
  const target = (input: string): object => ({
    name: `write_${input}`,
    type: "target",
    input,
    asset: "files",
    entity: `out/${input}.csv`,
    mode: "replace",
  });
  const operators = [
    ...flow.operators.slice(0, -1),
    { name: "ends", type: "aggregate", input: "sales", groupBy: ["region"], columns },
    { name: "head", type: "limit", input: "local", rows: 1000 },
    ...["sums", "ends", "head"].map(target),
  ];
  return { ...flow, operators };
}

/** Gives all that the run wrote. */
async function run(engine: string, env: NodeJS.ProcessEnv = {}): Promise<string> {
  const out = join(directory, "out");
  rmSync(out, { recursive: true, force: true });
  const started = Date.now();
  await promisify(execFile)(
    join(import.meta.dirname, "../bin/sluice"),
    ["run", "revenue", "--engine", engine],
    {
      cwd: directory,
      env: { ...process.env, ...env },
    },
  );
  console.log(`${engine}: ${((Date.now() - started) / 1000).toFixed(1)} s`);
  return ["sums", "ends", "head"].map((name) => readFileSync(join(out, `${name}.csv`), "utf8")).join("");
}

function tasksOf({ folder }: SparkDaemon): number {
  const logs = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith("stderr"),
  );
  return logs.flatMap((name) => readFileSync(join(folder, name), "utf8").match(/Running task/g) ?? []).length;
}

const running: { stop(): Promise<void> }[] = [];
async function kept<Server extends (typeof running)[number]>(starting: Promise<Server>): Promise<Server> {
  const server = await starting;
  running.push(server);
  return server;
}

try {
  writeSales(directory, Number(values.rows));
  writeProject(directory, [clusterFlow()]);
  const expected = await run("duckdb");

  const master = `spark://127.0.0.1:${(await kept(startSparkDaemon())).port}`;
  const workers = [await kept(startSparkDaemon(master)), await kept(startSparkDaemon(master))] as const;
  const settings = {
    "spark.master": master,
    "spark.executor.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
    // Many small pieces, as a large input would give.
    "spark.sql.files.maxPartitionBytes": "2m",
  };
  const env = { SLUICE_SPARK_URL: (await kept(startSpark(settings))).url };

  assert.ok((await run("spark", env)) === expected, "Spark's result differs from DuckDB's.");
  const tasks = workers.map(tasksOf);
  assert.ok(!tasks.includes(0), "A worker took no part.");
  console.log(`The same bytes as DuckDB. The workers ran ${tasks.join(" and ")} tasks.`);

  const again = run("spark", env);
  while (tasksOf(workers[0]) < tasks[0]! + 3)
    assert.ok(
      await Promise.race([pause(50, true), again.then(() => false)]),
      "The run ended before the kill.",
    );
  await workers[0].stop();
  assert.ok((await again) === expected, "The result differs after a worker was killed.");
  console.log("The same bytes with a worker killed during the run.");
} finally {
  for (const server of running.toReversed()) await server.stop();
  rmSync(directory, { recursive: true, force: true });
}
