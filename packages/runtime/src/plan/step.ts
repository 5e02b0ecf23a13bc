import {
  assignedValues,
  type Launch,
  type RunOutcome,
  type Step,
  stepLaunches,
  type StepStates,
  sweptColumns,
} from "@sluice/documents";
import { isError, type Problem } from "@sluice/language";
import type { Moment } from "@sluice/parameters";
import { toProblems } from "../failure";
import { rowsPublished } from "../recorder";
import type { Driver, StepRecord } from "./driver";
import { errorText } from "./on-failure";
import { driveSweep } from "./sweep";

export interface PlanRun {
  readonly launch: Launch;
  readonly system: Moment["system"];
  readonly states: StepStates;
  readonly driver: Driver;
}

function failedWith(all: readonly Problem[], { driver }: PlanRun): StepRecord {
  const problems = all.filter(isError);
  return {
    status: driver.signal.aborted ? "cancelled" : "failed",
    problems,
    error: errorText(problems) || "It was cancelled.",
  };
}

async function outcomeOf(step: Step, { launch, system, states, driver }: PlanRun): Promise<RunOutcome> {
  const swept = new Map<string, readonly string[]>();
  for (const { name, dataset, column } of sweptColumns(step))
    swept.set(name, await driver.ask("column", { launch, dataset, column }, driver.signal));
  const runs = stepLaunches(launch, step.name, states, swept, system);
  if (step.forEach) return driveSweep(runs, { concurrency: step.concurrency, step: step.name }, driver);
  return driver.run({ key: step.name, launch: runs[0]!.launch }, driver.signal);
}

/** Takes a step whose edges hold to its end. It never throws. */
export async function runStep(step: Step, plan: PlanRun): Promise<StepRecord> {
  const { launch, system, states, driver } = plan;
  try {
    if (step.when !== undefined) {
      const known = [...states].map(
        ([name, { status, rows, error, values }]) => [name, { status, rows, error, values }] as const,
      );
      if (!(await driver.ask("when", { launch, step: step.name, states: known, system }, driver.signal)))
        return { status: "skipped", reason: `${step.when} is not true.` };
    }
    if (step.assign)
      return { status: "succeeded", values: assignedValues(launch, step.name, states, system) };
    const { status, problems, outputs, values } = await outcomeOf(step, plan);
    const rows = rowsPublished(outputs);
    const warnings = problems.filter((problem) => !isError(problem));
    const end = status === "succeeded" ? { status } : failedWith(problems, plan);
    return { ...end, rows, values, outputs, ...(warnings.length > 0 && { warnings }) };
  } catch (error) {
    return failedWith(driver.signal.aborted ? [] : toProblems(error), plan);
  }
}
