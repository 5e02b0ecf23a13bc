import { failureLaunches, type Launch, type RunOutcome } from "@sluice/documents";
import { formatProblem, isError, type Problem } from "@sluice/language";
import type { Driver } from "./driver";

/** Keeps `SYS.ERROR` under the size of a value, however many steps failed. */
const MAX_ERROR_LENGTH = 10_000;

export function errorText(problems: readonly Problem[]): string {
  return problems.filter(isError).map(formatProblem).join("\n").slice(0, MAX_ERROR_LENGTH);
}

/** After a failure or a refusal, runs the `onFailure` tasks of the launch's plan and schedule. */
export async function alertFailure(launch: Launch, outcome: RunOutcome, driver: Driver): Promise<RunOutcome> {
  if (outcome.status !== "failed" && outcome.status !== "refused") return outcome;
  const problems = [...outcome.problems];
  for (const alarm of failureLaunches(launch, errorText(outcome.problems))) {
    // A resumed run that fails again raises a new alarm, so the key has the time.
    const key = `${alarm.target} (on failure at ${new Date().toISOString()})`;
    const raised = await driver.run({ key, launch: alarm }, driver.signal);
    if (raised.status === "succeeded") continue;
    problems.push({
      code: "alarm_failed",
      message: `The onFailure task ${alarm.target} did not succeed: ${errorText(raised.problems)}`,
    });
  }
  return { ...outcome, problems };
}
