import { type ConditionOptions, conditionQuery, duckdb } from "@sluice/compiler";
import { attempt, type Place, type Problem } from "@sluice/language";

/** What the document's own check has already said, or only a run can tell. */
const NO_NEWS = ["pending_value", "unknown_parameter", "bad_reference"];

/** Types a condition that reads no rows, which a run would do only on reaching it. */
export function conditionProblems(
  text: string | undefined,
  at: Place,
  options: Pick<ConditionOptions, "lookup" | "values">,
): Problem[] {
  if (!text) return [];
  const compiled = attempt(() =>
    conditionQuery(text, { ...options, at, dialect: duckdb, referenceTime: new Date().toISOString() }),
  );
  if (compiled.ok) return [];
  return compiled.problems
    .filter(({ code }) => !NO_NEWS.includes(code))
    .map((problem) => ({ ...problem, at: { ...problem.at, ...at } }));
}

/** Whether a field has a problem already. */
export function isFaulted(problems: readonly Problem[], { document, path }: Place): boolean {
  return problems.some(({ at }) => at?.document === document && at?.path?.join() === path?.join());
}
