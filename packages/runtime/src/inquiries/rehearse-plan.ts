import type { Question } from "@sluice/compiler";
import { getDocument, type Launch, type RunOutcome, stepLaunches, targetOfStep } from "@sluice/documents";
import { isError, type Problem } from "@sluice/language";
import type { Host } from "../context";
import { Recorder } from "../recorder";
import { explain } from "./explain";

/** Each costs a look at its data, and a form asks again after every change. */
const MOST_STEPS = 25;

function unknownYet(message: string, step?: string): Problem {
  return { code: "not_rehearsed", severity: "warning", message, at: { step } };
}

/** What each step's first run would read, write and execute now. An earlier step can change the data, so a fault in it only warns. */
export async function rehearsePlan(
  { launch, valuesOnly }: Question<"rehearse">,
  host: Host,
  rehearseStep: (launch: Launch) => Promise<RunOutcome>,
): Promise<RunOutcome> {
  const record = new Recorder(host.secrets.values());
  const explanation = await explain(launch, host);
  record.explained(explanation);
  if (explanation.problems.some(isError)) return record.outcome("refused", explanation.problems);
  const problems = [...explanation.problems];
  const known = new Set(problems.map(({ message }) => message));
  const steps = valuesOnly
    ? []
    : getDocument(launch.snapshot, "plan", launch.target).steps.filter(targetOfStep);
  for (const { name, after } of steps.slice(0, MOST_STEPS)) {
    const [first] = stepLaunches(launch, name);
    if (!first) continue;
    const outcome = await rehearseStep(first.launch);
    const inStep = (inner?: string): string => (inner ? `${name}.${inner}` : name);
    for (const input of outcome.inputs)
      record.inputs.set(inStep(input.operator), { ...input, operator: inStep(input.operator) });
    record.outputs = [
      ...record.outputs,
      ...outcome.outputs.map((each) => ({ ...each, operator: inStep(each.operator) })),
    ];
    record.sql = [
      ...record.sql,
      ...outcome.sql.map((each) => ({ ...each, label: `${name}: ${each.label}` })),
    ];
    for (const problem of outcome.problems.filter(({ message }) => !known.has(message))) {
      const step = inStep(problem.at?.step);
      const hint =
        isError(problem) && after ? "That is so now. An earlier step may change it." : problem.hint;
      problems.push(
        problem.code === "pending_value"
          ? unknownYet(`What the step ${step} reads and writes is known only when it starts.`, step)
          : { ...problem, severity: "warning", hint, at: { ...problem.at, step } },
      );
    }
  }
  if (steps.length > MOST_STEPS)
    problems.push(unknownYet(`Only the first ${MOST_STEPS} steps were looked at.`));
  return record.outcome("succeeded", problems);
}
