import { createHash } from "node:crypto";
import {
  describeCombination,
  explainSweep,
  type Launch,
  type RunOutcome,
  type SweepRun,
} from "@sluice/documents";
import { formatProblem, isError, type Problem } from "@sluice/language";
import pLimit from "p-limit";
import { endedBy } from "../execute";
import { refuse, refuseErrors } from "../failure";
import { counted, Recorder } from "../recorder";
import type { ChildRun, Driver } from "./driver";

const DEFAULT_CONCURRENCY = 4;
const TOLD_PROBLEMS = 20;

/** What several runs have to say alike is said once. */
function gathered(
  runs: readonly { readonly key: string; readonly problems: readonly Problem[] }[],
  wanted: (problem: Problem) => boolean,
): Problem[] {
  const alike = new Map<string, { problem: Problem; keys: string[] }>();
  for (const { key, problems } of runs) {
    for (const problem of problems.filter(wanted)) {
      const text = formatProblem(problem);
      if (!alike.has(text)) alike.set(text, { problem, keys: [] });
      alike.get(text)!.keys.push(key);
    }
  }
  return [...alike.values()].slice(0, TOLD_PROBLEMS).map(({ problem, keys: [first, ...others] }) => {
    const who = others.length === 0 ? first : `${first} and ${counted(others.length, "other run")}`;
    return { ...problem, message: `${who}: ${problem.message}` };
  });
}

/** Runs all, whatever becomes of each, and sums them up in one outcome. */
async function runAll(
  children: readonly ChildRun[],
  concurrency: number,
  driver: Driver,
  record: Recorder,
): Promise<RunOutcome> {
  const { signal } = driver;
  let ended = 0;
  const results = await pLimit(Math.max(concurrency, 1)).map(children, async (child) => {
    if (signal.aborted) return [];
    const { status, problems, outputs } = await driver.run(child, signal);
    record.progress(`${++ended} of ${children.length} runs`, ended / children.length);
    return [{ key: child.key, status, problems, outputs }];
  });
  record.outputs = results.flat().flatMap(({ outputs }) => outputs);
  const failed = results.flat().filter(({ status }) => status !== "succeeded");
  const warnings = gathered(results.flat(), (problem) => !isError(problem));
  if (ended === children.length && failed.length === 0) return record.outcome("succeeded", warnings);
  const causes = gathered(failed, isError);
  if (signal.aborted) return record.outcome("cancelled", [...causes, ...warnings]);
  const message =
    failed.length === children.length && failed.length > TOLD_PROBLEMS
      ? `All ${counted(failed.length, "run")} failed.`
      : `${failed.length} of ${counted(children.length, "run")} failed: ${failed.map(({ key }) => key).join("; ")}.`;
  const nothingRan = failed.filter(({ status }) => status === "refused").length === children.length;
  return record.outcome(nothingRan ? "refused" : "failed", [
    ...causes,
    { code: "sweep_failed", message },
    ...warnings,
  ]);
}

/** Documents alone cannot tell: a parameter file may name the destination, and two paths may lead to one place. */
async function refuseOverwrites(runs: readonly SweepRun[], { ask, signal }: Driver): Promise<void> {
  const [first, second] = runs;
  if (!first || !second) return;
  const variants = runs.map(({ launch }) => launch.layers);
  const writers = new Map<string, string>();
  for (const [index, destinations] of (
    await ask("overwritten", { launch: first.launch, variants }, signal)
  ).entries()) {
    const combination = describeCombination(runs[index]!.combination);
    for (const { key, name } of destinations) {
      if (writers.has(key)) {
        refuse({
          code: "same_destination",
          message: `The runs for ${writers.get(key)} and for ${combination} would both write ${name}.`,
          hint: "Put the swept parameter in the destination's name, or append.",
        });
      }
      writers.set(key, combination);
    }
  }
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 10);
}

/** Runs every combination. Nothing runs if a value is wrong or two would write one destination. */
export async function driveSweep(
  runs: readonly SweepRun[],
  { concurrency = DEFAULT_CONCURRENCY, step }: { readonly concurrency?: number; readonly step?: string },
  driver: Driver,
): Promise<RunOutcome> {
  const record = new Recorder([], driver.emit);
  try {
    refuseErrors(explainSweep(runs).problems);
    await refuseOverwrites(runs, driver);
    const sweep = digest(JSON.stringify([driver.runId, step]));
    const children = runs.map(({ launch, combination }) => {
      // Quoted where needed, since two combinations with one key would be taken for one run.
      const label = describeCombination(
        combination.map(([name, value]) => [name, /[,"]/.test(value) ? JSON.stringify(value) : value]),
      );
      const sweeps = [...(launch.sweeps ?? []), { sweep, run: digest(label) }];
      return { launch: { ...launch, sweeps }, key: step === undefined ? label : `${step} (${label})` };
    });
    return await runAll(children, concurrency, driver, record);
  } catch (error) {
    return endedBy(error, driver.signal, record);
  }
}

/** Runs a tick's launch for each of these ticks, oldest first. */
export function driveBackfill(
  launch: Launch,
  ticks: readonly string[],
  concurrency: number | undefined,
  driver: Driver,
): Promise<RunOutcome> {
  const children = ticks.map((tick) => ({ key: tick, launch: { ...launch, referenceTime: tick } }));
  return runAll(children, concurrency ?? 1, driver, new Recorder([], driver.emit));
}
