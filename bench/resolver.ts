// Times the resolver and the path matcher: `npx tsx bench/resolver.ts`.
import { cpus } from "node:os";
import {
  parseValue,
  resolve,
  resolveNamePattern,
  runLayer,
  type Declaration,
  type Frame,
  type Layer,
  type Scope,
} from "../packages/parameters/src/index";

const moment = { referenceTime: "2024-03-15T12:00:00Z" };
const KINDS: readonly Omit<Declaration, "name">[] = [
  { default: "text" },
  { type: "LONG", default: "9007199254740993" },
  { type: "DECIMAL", precision: 10, scale: 2, default: "1.5" },
  { type: "DATE", default: "yesterday", format: "yyyy/MM/dd", timezone: "Europe/Rome" },
  { type: "DATE_RANGE", default: "last 7 days" },
  { type: "BOOLEAN", default: "true" },
  { choices: ["gold", "silver"] },
  { type: "CONDITION", default: "amount > 100" },
];

/** A chain of flows. Each reads the next, overrides two of its parameters, and refers to it and to the environment. */
function linkedFlows(flows: number, each: number): Scope {
  const overridesOf = (flow: number): Layer => ({
    source: flow === 0 ? "flow" : "upstream",
    origin: `flow f${flow}`,
    frame: `f${flow}`,
    expand: true,
    settings:
      flow + 1 < flows ? [0, 8].map((index) => ({ name: `p${flow + 1}_${index}`, text: "other" })) : [],
  });
  const overrides = Array.from({ length: flows }, (_, flow) => overridesOf(flow));
  const frames = overrides.map((_, flow): Frame => {
    const document = `flow/f${flow}`;
    const nested = `\${env.root}/\${p${Math.min(flow + 1, flows - 1)}_0}`;
    const declarations = Array.from({ length: each }, (_, index) => ({
      name: `p${flow}_${index}`,
      ...(index % 10 === 9 ? { default: nested } : KINDS[index % KINDS.length]),
    }));
    return {
      id: `f${flow}`,
      owner: { scope: "flow", document },
      at: { document, path: ["parameters"] },
      declarations,
      sees: flow + 1 < flows ? [`f${flow + 1}`] : [],
      inherited: flow > 0,
      layers: overrides.slice(1, flow + 1).reverse(),
    };
  });
  const uses = frames.flatMap(({ id, at, declarations }) =>
    declarations.map(({ name }) => ({ name, frame: id, at, context: "expression" as const })),
  );
  const environment = [{ name: "env.root", value: "data", secret: false }];
  return { frames, uses, environment, layers: [overridesOf(0), runLayer([["p0_1", "7"]])] };
}

function report(label: string, runs: number, work: () => void): void {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  const median = times.toSorted((one, other) => one - other)[runs >> 1] ?? NaN;
  console.log(
    `${label.padEnd(56)} median ${median.toFixed(1).padStart(6)} ms, first ${times[0]?.toFixed(1)} ms`,
  );
}

console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
for (const [flows, each] of [
  [50, 20],
  [50, 40],
  [50, 80],
  [50, 160],
  [200, 20],
] as const) {
  const scope = linkedFlows(flows, each);
  report(`resolve ${flows * each} parameters in ${flows} flows`, 61, () => {
    const { problems, parameters } = resolve(scope, moment);
    if (problems.length > 0 || parameters.length !== flows * each + 1)
      throw new Error(JSON.stringify(problems));
  });
}

const values = new Map([
  ["day", parseValue({ name: "day", type: "DATE_RANGE", format: "yyyy/MM/dd" }, "all", moment)],
  ["site", parseValue({ name: "site", type: "PATTERN" }, "`site_#+`", moment)],
]);
const names = Array.from({ length: 100_000 }, (_, index) => {
  const day = new Date(Date.UTC(2020, 0, 1 + Math.floor(index / 100))).toISOString().slice(0, 10);
  return `logs/${day.replaceAll("-", "/")}/site_${index % 100}.csv`;
});
for (const template of ["logs/${day}/${site}.csv", "logs/**/*.csv"]) {
  report(`match 100000 names with ${template}`, 7, () => {
    const pattern = resolveNamePattern(template, (name) => values.get(name)!);
    if (!names.every((name) => pattern.match(name))) throw new Error("A name did not match.");
  });
}
