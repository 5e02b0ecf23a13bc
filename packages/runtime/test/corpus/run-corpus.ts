import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createLaunch, type EngineName, loadProject } from "@sluice/documents";
import { formatProblem, isError } from "@sluice/language";
import { scratchFolder } from "@sluice/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { execute, openFileStore } from "../../src";
import type { Case } from "./case";
import { combining } from "./combining";
import { engineLimits } from "./engine-limits";
import { guards } from "./guards";
import { largeFlows } from "./large-flows";
import { randomFlows } from "./random-flows";
import { reshaping } from "./reshaping";
import { rowByRow } from "./row-by-row";
import { rules } from "./rules";

const CORPUS = { "row by row": rowByRow, combining, reshaping, rules, guards, "engine limits": engineLimits };

export interface Engine {
  readonly name: EngineName;
  readonly keepsFileOrder: boolean;
  readonly randomFlows?: number;
  /** How many times smaller the large flows are, for an engine that takes a minute to plan them. */
  readonly shrink?: number;
}

/** Runs every case on an engine, from documents to written files. */
export function runCorpus(engine: Engine): void {
  describe.each(Object.entries({ ...CORPUS, "large flows": largeFlows(engine.shrink ?? 1) }))(
    `%s on ${engine.name}`,
    (_topic, cases) => {
      for (const each of cases)
        test.skipIf(each.order === "file" && !engine.keepsFileOrder)(each.name, () => verify(each, engine));
    },
  );
  test.skipIf(!engine.keepsFileOrder)(`random flows agree with a model on ${engine.name}`, () =>
    fc.assert(
      fc.asyncProperty(randomFlows, (each) => verify(each, engine)),
      { numRuns: engine.randomFlows ?? 40 },
    ),
  );
}

function projectOf({ input, parameters = "[]", operators, documents = "", rows }: Case) {
  const sources = Object.entries(input).map(([name, lines]) => ({
    name,
    path: `${name}.${lines[0]?.startsWith("{") ? "jsonl" : "csv"}`,
    text: `${lines.join("\n")}\n`,
  }));
  const all = [
    ...sources.map(({ name, path }) => `name: ${name}, type: source, asset: files, entity: ${path}`),
    ...operators,
    ...Object.keys(rows).map(
      (output, index) =>
        `name: out${index}, type: target, input: ${output}, asset: files, entity: out/${output}.csv, mode: replace`,
    ),
  ];
  const yaml = [
    "{ kind: asset, name: files, type: folder, path: . }",
    `kind: flow\nname: case\nparameters: ${parameters}\noperators:\n${all.map((keys) => `  - { ${keys} }`).join("\n")}`,
    ...(documents ? [documents] : []),
  ].join("\n---\n");
  return { yaml, files: Object.fromEntries(sources.map(({ path, text }) => [path, text])) };
}

async function verify(each: Case, engine: Engine) {
  const { yaml, files } = projectOf(each);
  const folder = scratchFolder(files);
  const { workspace, problems } = loadProject([{ path: "sluice.yaml", text: yaml }]);
  if (!each.fails) expect(problems.filter(isError).map(formatProblem)).toEqual([]);
  const warnings: string[] = [];
  const launch = createLaunch(workspace, "case", { referenceTime: "2024-03-01T12:00:00Z" });
  const outcome = await execute(
    { ...launch, engine: engine.name, swept: engine.swept },
    {
      runId: "run",
      baseDirectory: folder,
      workDirectory: join(folder, ".sluice/work"),
      store: await openFileStore(join(folder, ".sluice")),
      secrets: new Map(),
      signal: new AbortController().signal,
      emit: (event) => event.kind === "log" && event.level === "warning" && warnings.push(event.message),
    },
  );

  const errors = outcome.problems.filter(isError);
  if (each.fails) {
    expect(outcome.status).not.toBe("succeeded");
    for (const words of each.fails.says) expect(errors.map(formatProblem).join("\n")).toContain(words);
    expect(errors[0]?.at?.operator).toBe(each.fails.operator);
    for (const output of Object.keys(each.rows))
      expect(existsSync(join(folder, `out/${output}.csv`))).toBe(false);
    return;
  }
  expect(errors.map(formatProblem)).toEqual([]);
  const arranged = ([header, ...lines]: readonly string[]) =>
    engine.keepsFileOrder || each.order ? [header, ...lines] : [header, ...lines.toSorted()];
  for (const [output, expected] of Object.entries(each.rows)) {
    const written = await readFile(join(folder, `out/${output}.csv`), "utf8");
    expect(arranged(written.split("\n").slice(0, -1)), output).toEqual(arranged(expected));
  }
  if (each.values) expect(outcome.values).toMatchObject(each.values);
  if (each.warns)
    expect([...warnings, ...outcome.problems.map(formatProblem)].join("\n")).toContain(each.warns);
}
