// Times each operator on Parquet files, on the command line and through a server's API, beside hand-written DuckDB SQL.
// Usage: tsx bench/operators.ts [WORD…] [--rows 3000000] [--rounds 2] [--no-server]     A word picks the cases that start with it.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build, liveSite } from "../apps/cli/test/live-site";
import { inputsOf, OPERATOR_CASES, type OperatorCase } from "./side-by-side/operator-cases";
import { duckdb, run, sluice, time, type Timing } from "./side-by-side/race";
import { write } from "./side-by-side/workload";

const { values: options, positionals: words } = parseArgs({
  allowPositionals: true,
  options: {
    rows: { type: "string", default: "3000000" },
    rounds: { type: "string", default: "2" },
    "no-server": { type: "boolean" },
  },
});
const INPUTS = inputsOf(Number(options.rows));
const cases = Object.entries(OPERATOR_CASES).filter(
  ([name]) => words.length === 0 || words.some((word) => name.startsWith(word)),
);

const flowName = (title: string): string => title.replaceAll(/\W+/g, "_");
const outputsOf = ({ sql }: OperatorCase): [string, string][] =>
  Object.entries(typeof sql === "string" ? { op: sql } : sql);

function flowOf(title: string, each: OperatorCase): object {
  const sources = Object.keys(INPUTS).map((name) => ({
    name,
    type: "source",
    asset: "place",
    entity: `${name}.parquet`,
  }));
  let previous = "a";
  const steps = each.operators.map((keys) => {
    const step = { name: "op", ...("left" in keys || "inputs" in keys ? {} : { input: previous }), ...keys };
    previous = step.name;
    return step;
  });
  const targets = outputsOf(each).map(([input], n) => ({
    name: `out${n}`,
    type: "target",
    input,
    asset: "place",
    entity: `out/${n}.parquet`,
    mode: "replace",
  }));
  const used = JSON.stringify(steps);
  const operators = [...sources.filter(({ name }) => used.includes(`"${name}"`)), ...steps, ...targets];
  return { kind: "flow", name: flowName(title), parameters: each.parameters ?? [], operators };
}

function scriptOf(each: OperatorCase): string {
  const copies = outputsOf(each).map(([, sql], n) => `COPY (${sql}) TO 'out/${n}.parquet'`);
  const script = [each.setUp ?? [], copies].flat().join("; ");
  const views = Object.keys(INPUTS).filter((name) => new RegExp(`\\b${name}\\b`).test(script));
  return [...views.map((name) => `CREATE VIEW ${name} AS FROM '${name}.parquet'`), script].join("; ");
}

build();
const site = await liveSite({ SLUICE_LOG_LEVEL: "warn" });
const directory = site.files;

/** The rows that were written, whatever their order and their columns' names and widths. */
const digest = (): string =>
  run(
    duckdb(
      "SELECT count(*), sum(hash(concat_ws('|', *COLUMNS(*)))) FROM read_parquet('out/*.parquet', filename = true)",
    ),
    directory,
  );

function best(name: string, command: string[]): Timing {
  const timings = Array.from({ length: Number(options.rounds) }, () => time({ name, command, directory }));
  return timings.toSorted((a, b) => a.seconds - b.seconds)[0]!;
}

async function onServer(target: string): Promise<number> {
  rmSync(join(directory, "out"), { recursive: true });
  mkdirSync(join(directory, "out"));
  const start = performance.now();
  const { status, error } = await site.ended((await site.call("/runs", { target })).id);
  if (status !== "succeeded") throw new Error(`${target} ${status}: ${error}`);
  return (performance.now() - start) / 1000;
}

try {
  for (const [name, sql] of Object.entries(INPUTS))
    run(duckdb(`COPY (${sql}) TO '${name}.parquet'`), directory);
  const documents = [site.place, ...cases.map(([title, each]) => flowOf(title, each))];
  write(directory, "sluice.yaml", documents.map((each) => JSON.stringify(each)).join("\n---\n"));
  if (!options["no-server"]) {
    await site.start("serve").ready;
    await site.save(documents);
  }
  console.log(
    "| Operator | DuckDB, seconds | Command line | Ratio | Server | CPU ratio | Peak MB, DuckDB | Command line |",
  );
  for (const [title, each] of cases) {
    const theirs = best("DuckDB", duckdb(scriptOf(each)));
    const expected = digest();
    const ours = best("Sluice", sluice("run", flowName(title)));
    const digests = [digest()];
    const served = options["no-server"] ? Number.NaN : await onServer(flowName(title));
    if (!options["no-server"]) digests.push(digest());
    if (digests.some((found) => found !== expected))
      throw new Error(`${title} wrote ${digests.join()}, not ${expected}`);
    const figures = [
      theirs.seconds,
      ours.seconds,
      ours.seconds / theirs.seconds,
      served,
      ours.cpu / theirs.cpu,
    ];
    const peaks = [theirs, ours].map(({ megabytes }) => megabytes.toFixed(0));
    console.log(`| ${[title, ...figures.map((figure) => figure.toFixed(2)), ...peaks].join(" | ")} |`);
  }
} finally {
  await site.close("SIGTERM");
}
