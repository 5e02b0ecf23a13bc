import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createLaunch, type Launch, loadProject, type RunEvent } from "@sluice/documents";
import { formatProblem } from "@sluice/language";
import { runLayer } from "@sluice/parameters";
import { type Files, scratchFolder, writeFiles } from "@sluice/testing";
import { expect } from "vitest";
import { FileStore, type RunContext, RunRecords, runRecorded, type Work } from "../src";

export interface RunOptions extends Partial<Launch> {
  readonly set?: Record<string, string>;
  readonly work?: Partial<Work>;
  readonly context?: Partial<RunContext> & { store?: FileStore };
}

const FILES = { kind: "asset", name: "files", type: "folder", path: "." };

/** A flow that applies each operator to the one before, from in.csv to out.csv. */
export function chain(
  name: string,
  keys: object,
  operators: object[] = [],
  to: object = {},
  from: object = {},
) {
  const all = [
    { type: "source", asset: "files", entity: "in.csv", ...from },
    ...operators,
    { type: "target", asset: "files", entity: "out.csv", mode: "replace", ...to },
  ];
  const linked = all.map((each, n) => ({ name: `op${n}`, ...(n > 0 && { input: `op${n - 1}` }), ...each }));
  return { kind: "flow", name, ...keys, operators: linked };
}

function projectFiles(documents: object[], files: Files = {}): Files {
  return {
    "sluice.yaml": [FILES, ...documents].map((each) => JSON.stringify(each)).join("\n---\n"),
    ...files,
  };
}

/** A scratch project whose runs go through the same path as the command line's. */
export function project(documents: object[], files: Files = {}) {
  const directory = scratchFolder(projectFiles(documents, files));
  const state = join(directory, ".sluice");
  const { workspace, problems } = loadProject([
    { path: "sluice.yaml", text: readFileSync(join(directory, "sluice.yaml"), "utf8") },
  ]);
  expect(problems).toEqual([]);
  const events: RunEvent[] = [];
  const records = new RunRecords(state);
  const host = {
    baseDirectory: directory,
    workDirectory: join(state, "work"),
    secrets: new Map<string, string>(),
    store: new FileStore(state),
    signal: new AbortController().signal,
  };
  let runs = 0;

  function launch(
    name: string,
    { set = {}, work: _work, context: _context, ...rest }: RunOptions = {},
  ): Launch {
    const layers = [runLayer(Object.entries(set))];
    return { ...createLaunch(workspace, name, { referenceTime: "2024-03-10T12:00:00Z", layers }), ...rest };
  }

  async function run(name: string, options: RunOptions = {}) {
    const context = {
      ...host,
      runId: `run-${++runs}`,
      emit: (event: RunEvent) => void events.push(event),
      ...options.context,
    };
    const outcome = await runRecorded(
      { name, launch: launch(name, options), ...options.work },
      context,
      records,
    );
    return { ...outcome, id: context.runId, said: outcome.problems.map(formatProblem).join("\n") };
  }

  return {
    directory,
    state,
    workspace,
    host,
    events,
    launch,
    run,
    async succeed(name: string, options: RunOptions = {}) {
      const outcome = await run(name, options);
      expect(outcome.status, outcome.said).toBe("succeeded");
      return outcome;
    },
    log: () => events.flatMap((event) => (event.kind === "log" ? [event.message] : [])).join("\n"),
    write: (more: Files) => writeFiles(directory, more),
    lines: (name: string) => readFileSync(join(directory, name), "utf8").trimEnd().split("\n"),
    has: (name: string) => existsSync(join(directory, name)),
  };
}
