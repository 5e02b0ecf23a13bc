// Times the compiler and whole runs on long flows, wide files and inputs larger than memory.
// Usage: tsx bench/compile.ts [WORD]     WORD picks the workloads whose name has it.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compile, duckdb } from "../packages/compiler/src";
import { createLaunch, flowOf, loadProject, resolveLaunch } from "../packages/documents/src";
import { formatProblem } from "../packages/language/src";
import { answer, execute, openFileStore, type RunContext } from "../packages/runtime/src";
import { duckdb as script, run } from "./side-by-side/race";

interface Workload {
  readonly name: string;
  readonly columns: number;
  readonly rows: number;
  /** The keys of each operator. `IN` stands for the one before. */
  readonly operators: readonly string[];
  readonly memoryLimitBytes?: number;
}

const MB = 1024 * 1024;
const referenceTime = "2024-03-01T12:00:00Z";

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** What a long recipe is made of. Most steps depend on the one before. */
function recipeStep(index: number): string {
  const steps = [
    `type: expression, columns: [{ name: c1, expression: "GREATEST(c1, c2) % ${index + 7}" }]`,
    `type: filter, condition: c1 <> -${index}`,
    `type: shape, rules: [{ match: c2, expression: "COALESCE(%MACRO_INPUT%, c1)" }]`,
    `type: expression, columns: [{ name: label, expression: "UPPER('n' || c1)" }]`,
    "type: sort, by: [c3 desc]",
  ];
  return `input: IN, ${steps[index % steps.length]}`;
}

const lookupStep = (index: number): string =>
  index % 2 === 0
    ? "type: lookup, input: IN, lookup: op0, using: [c0]"
    : 'type: shape, input: IN, rules: [{ match: "op0_*", exclude: true }]';
const everyColumn =
  'type: shape, input: IN, rules: [{ match: "*", expression: "%MACRO_INPUT% * 2" }, { match: "*", case: upper }]';
const derived = times(2000, (index) => `{ name: d${index}, expression: c${index} + 1 }`).join(", ");
const large = { columns: 10, rows: 8_000_000, memoryLimitBytes: 256 * MB };

const WORKLOADS: readonly Workload[] = [
  { name: "500 operators", columns: 10, rows: 1000, operators: times(500, recipeStep) },
  { name: "2,000 operators", columns: 10, rows: 1000, operators: times(1998, recipeStep) },
  { name: "250 lookups", columns: 10, rows: 1000, operators: times(500, lookupStep) },
  { name: "2,000 columns, copied", columns: 2000, rows: 100, operators: [] },
  { name: "2,000 columns, a rule on each", columns: 2000, rows: 100, operators: [everyColumn] },
  {
    name: "2,000 columns, 2,000 derived",
    columns: 2000,
    rows: 100,
    operators: [`type: expression, input: IN, columns: [${derived}]`],
  },
  { name: "2,000 columns and 500 operators", columns: 2000, rows: 100, operators: times(500, recipeStep) },
  {
    name: "pivot to 2,000 columns",
    columns: 3,
    rows: 1_000_000,
    operators: [
      "type: expression, input: IN, columns: [{ name: c0, expression: c0 % 100 }, { name: c1, expression: c1 % 2000 }]",
      "type: pivot, input: IN, groupBy: [c0], on: c1, expression: SUM(c2)",
    ],
  },
  {
    name: "unpivot 2,000 columns",
    columns: 2000,
    rows: 100,
    operators: ['type: unpivot, input: IN, match: "*"'],
  },
  { name: "sort beyond memory", ...large, operators: ["type: sort, input: IN, by: [c3]"] },
  { name: "join beyond memory", ...large, operators: ["type: join, left: IN, right: op0, using: [c0]"] },
  ...Object.entries({
    copy: [],
    sort: ["type: sort, input: IN, by: [c3]"],
    aggregate: ["type: aggregate, input: IN, groupBy: [c0], columns: [{ name: n, expression: SUM(c1) }]"],
  }).map(([name, operators]) => ({
    name: `${name}, ten times the memory`,
    ...large,
    rows: 20_000_000,
    memoryLimitBytes: 128 * MB,
    operators,
  })),
];

function writeInput(folder: string, { columns, rows }: Workload): void {
  const cells = times(columns, (column) => `${column ? `n * ${7919 * column} % 999983` : "n"} AS c${column}`);
  run(script(`COPY (SELECT ${cells.join(", ")} FROM range(${rows}) AS rows(n)) TO 'in.csv'`), folder);
}

function documentsOf({ operators }: Workload): string {
  const all = [
    "type: source, asset: files, entity: in.csv",
    ...operators,
    "type: target, input: IN, asset: files, entity: out.csv, mode: replace",
  ].map((keys, index) => `  - { name: op${index}, ${keys.replace(/\bIN\b/, `op${index - 1}`)} }`);
  return `{ kind: asset, name: files, type: folder, path: . }\n---\nkind: flow\nname: f\noperators:\n${all.join("\n")}`;
}

async function measure(workload: Workload, folder: string): Promise<Record<string, string | number>> {
  const input = join(folder, "in.csv");
  writeInput(folder, workload);
  const { workspace } = loadProject([{ path: "sluice.yaml", text: documentsOf(workload) }]);
  const launch = createLaunch(workspace, "f", { referenceTime });
  const context: RunContext = {
    runId: "bench",
    baseDirectory: folder,
    workDirectory: join(folder, ".sluice/work"),
    store: await openFileStore(join(folder, ".sluice")),
    secrets: new Map(),
    memoryLimitBytes: workload.memoryLimitBytes,
    signal: new AbortController().signal,
    emit: () => {},
  };

  const runStart = performance.now();
  const outcome = await execute(launch, context);
  const runMs = performance.now() - runStart;
  if (outcome.status !== "succeeded") throw new Error(outcome.problems.map(formatProblem).join("\n"));

  const { facts } = await answer("facts", { launch }, context);
  const { graph } = flowOf(workspace, "f");
  const { lookupFrom } = resolveLaunch(launch);
  const outputs = [`op${workload.operators.length + 1}`];
  const compileStart = performance.now();
  compile({ graph, lookupFrom, facts, outputs, dialect: duckdb, referenceTime });
  return {
    "compile ms": Math.round(performance.now() - compileStart),
    "run ms": Math.round(runMs),
    "input MB": Number((statSync(input).size / MB).toFixed(1)),
    "rows written": outcome.outputs[0]?.rows ?? 0,
  };
}

for (const workload of WORKLOADS.filter(({ name }) => name.includes(process.argv[2] ?? ""))) {
  const folder = mkdtempSync(join(tmpdir(), "sluice-bench-"));
  try {
    console.log(workload.name.padEnd(34), JSON.stringify(await measure(workload, folder)));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
