import { type Launch, type PlanDocument, stepLaunches } from "@sluice/documents";
import { isError, type Problem } from "@sluice/language";
import type { Explanation } from "@sluice/parameters";
import type { Driver } from "./driver";

/**
 * Conflicts that a step's parameter file was to settle and does not. A file that is missing, or whose
 * name the plan has yet to work out, is left for the step itself.
 */
export async function unsettledByFiles(
  launch: Launch,
  plan: PlanDocument,
  { conflicts }: Explanation,
  { ask, signal }: Driver,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  const conflicted = new Set(conflicts.map(({ step }) => step));
  for (const { name, parameterFile = {}, forEach } of plan.steps) {
    const isNamedLater = Object.values(parameterFile).some((text) => text.includes("${"));
    if (!conflicted.has(name) || isNamedLater || forEach) continue;
    const withFile = await ask("explain", { launch: stepLaunches(launch, name)[0]!.launch }, signal);
    for (const problem of withFile.problems.filter((each) => each.code === "conflict" && isError(each)))
      problems.push({ ...problem, at: { ...problem.at, step: name } });
  }
  return problems;
}
