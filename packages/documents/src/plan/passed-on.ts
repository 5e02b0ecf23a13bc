import type { ExplainedParameter } from "@sluice/parameters";
import { fieldsOf, referencesIn } from "../references/fields";
import { reachedFrom } from "../references/links";
import type { PlanDocument, Step } from "../schema/plan";
import { findDocument, type Workspace } from "../workspace";
import { sweptColumns } from "./step-launch";
import { planIndex, stepReference } from "./steps";

const bare = (name: string): string => name.replace(/(?<=^|\.)plan\./, "");

/** The values that a step gives to parameters which reach a location. A selector admits only its author's choices. */
function locatingValues(step: Step, parameters: readonly ExplainedParameter[]): string[] {
  const keys = new Set(
    parameters
      .filter(({ inLocation, declaration }) => inLocation && !declaration.choices)
      .flatMap(({ step: path = "", name }) => {
        const key = bare([...path.split(".").slice(1), name].join("."));
        return name.startsWith("env.") ? [key, name] : key;
      }),
  );
  return [...Object.entries(step.overrides ?? {}), ...Object.entries(step.forEach ?? {})]
    .flatMap(([key, given]) => (keys.has(bare(key)) ? given : []))
    .filter((given) => typeof given === "string");
}

/** A plan's alarm and the datasets that it sweeps over are not explained, so any `env.` name in them counts. */
function unexplainedNames(workspace: Workspace, plan: PlanDocument): string[] {
  const roots = [
    findDocument(workspace, "task", plan.onFailure ?? ""),
    ...plan.steps.flatMap(sweptColumns).map(({ dataset }) => findDocument(workspace, "dataset", dataset)),
  ].filter((each) => each !== undefined);
  return reachedFrom(workspace, roots)
    .order.filter(({ kind }) => kind !== "asset" && kind !== "connection")
    .flatMap(fieldsOf)
    .flatMap(({ text }) => text.match(/\benv\.\w+/g) ?? []);
}

/** A plan's own parameters, with `inLocation` also on those whose values reach a location through a step. */
export function withStepLocations(
  workspace: Workspace,
  plan: PlanDocument,
  own: readonly ExplainedParameter[],
  ofSteps: ReadonlyMap<Step, readonly ExplainedParameter[]>,
): ExplainedParameter[] {
  const located = new Set(unexplainedNames(workspace, plan));
  const follow = (text: string | null | undefined): void => {
    for (const { name } of referencesIn(text ?? "", "template")) {
      const read = stepReference(name);
      located.add(read && planIndex(plan).byName.get(read.step)?.assign ? read.output : bare(name));
    }
  };
  for (const [step, parameters] of ofSteps) locatingValues(step, parameters).forEach(follow);
  for (const { name, inLocation } of own) if (inLocation) located.add(bare(name));
  const written = new Map(own.map((each) => [bare(each.name), each.written]));
  for (const name of located) {
    follow(written.get(name));
    for (const { assign } of plan.steps) if (assign && Object.hasOwn(assign, name)) follow(assign[name]);
  }
  return own.map((each) => (located.has(bare(each.name)) ? { ...each, inLocation: true } : each));
}
