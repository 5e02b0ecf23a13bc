import { didYouMean, fail, isError, ProblemError } from "@sluice/language";
import {
  type Layer,
  type Lookup,
  type Moment,
  type Resolution,
  resolve,
  type Value,
} from "@sluice/parameters";
import { valueAt } from "../collections";
import { ROOT_FRAME, storedLayers } from "../flow/frames";
import type { Launch } from "../launch";
import { momentOf, ownLayers } from "../launch-values";
import { documentId } from "../schema/document";
import type { PlanDocument, Step } from "../schema/plan";
import { documentScope } from "../scope";
import { getDocument } from "../workspace";
import { givenTo, unpackGiven } from "./given";
import { ancestorsOf, planIndex, stepReference, type StepStates } from "./steps";

export function findStep(
  launch: Launch,
  name: string,
): { plan: PlanDocument; step: Step; at: { document: string; step: string; path: (string | number)[] } } {
  const plan = getDocument(launch.snapshot, "plan", launch.target);
  const { byName, positions } = planIndex(plan);
  const step =
    byName.get(name) ??
    fail({
      code: "unknown_step",
      message: `This plan has no step named ${name}.`,
      hint: didYouMean(name, byName.keys()),
    });
  return {
    plan,
    step,
    at: { document: documentId(plan), step: name, path: ["steps", positions.get(step) ?? 0] },
  };
}

function planName(name: string): string {
  return name.includes(".") ? name : `plan.${name}`;
}

/** A step sees what the steps before it assigned, never what one beside it happened to do first. */
function assignedLayers(plan: PlanDocument, step: Step, states: StepStates | undefined): Layer[] {
  const { assigning } = planIndex(plan);
  const ancestors = new Set(assigning.length > 0 ? ancestorsOf(plan, step) : []);
  // Only the last assignment of a name counts, and resolving the others would make a long plan quadratic.
  const last = new Map<string, readonly [assigner: string, written: string]>();
  for (const each of assigning) {
    if (!ancestors.has(each) || (states && states.get(each.name)?.status !== "succeeded")) continue;
    for (const written in each.assign) last.set(planName(written), [each.name, written]);
  }
  return [...last].map(([name, [assigner, written]]) => ({
    source: "plan",
    origin: `step ${assigner}`,
    expand: false,
    settings: [
      { name, text: (valueAt(states?.get(assigner)?.values, [written]) ?? undefined) as string | undefined },
    ],
  }));
}

/** The plan's own values. An assignment replaces whatever the run began with. */
function resolvePlan(
  launch: Launch,
  plan: PlanDocument,
  assigned: readonly Layer[],
  system: Moment["system"],
): Resolution {
  const names = new Set(assigned.flatMap(({ settings }) => settings.map(({ name }) => name)));
  const starting = ownLayers(launch).map((layer) => ({
    ...layer,
    settings: layer.settings.filter(({ name }) => !names.has(planName(name))),
  }));
  const scope = {
    ...documentScope(launch.snapshot, plan),
    uses: [],
    layers: [...starting, ...assigned.map(unpackGiven)],
  };
  return resolve(scope, momentOf(launch, system));
}

function stepOutput(name: string, step: string, output: string, states: StepStates | undefined): Value {
  const state = states?.get(step);
  const value = (type: "STRING" | "LONG", text: string | null): Value => ({
    type,
    declaration: { name, type },
    text,
  });
  if (!states)
    return fail({ code: "pending_value", message: `${name} is known only when the step ${step} has ended.` });
  if (output === "status") return value("STRING", state?.status ?? "waiting");
  if (!state || state.status === "running") {
    return fail({
      code: "step_not_ended",
      message: `${name} has no value, because the step ${step} has not ended.`,
    });
  }
  if (output === "rows") return value("LONG", String(state.rows ?? 0));
  if (output === "error") return value("STRING", state.error ?? "");
  const text = valueAt(state.values, [output]) as string | null | undefined;
  if (text !== undefined) return value("STRING", text);
  if (state.status !== "succeeded") return value("STRING", null);
  const hint = didYouMean(output, Object.keys(state.values ?? {}));
  return fail({
    code: "unknown_parameter",
    message: `The step ${step} has no output named ${output}.`,
    hint,
  });
}

/**
 * The values that a step's fields see: `plan.*` with earlier assignments, `steps.*`, `env.*` and `SYS.*`.
 * Without `states`, what earlier steps will give is pending.
 */
export function stepLookup(
  launch: Launch,
  stepName: string,
  states?: StepStates,
  system?: Moment["system"],
): Lookup {
  const { plan, step } = findStep(launch, stepName);
  let lookup: Lookup | undefined;
  return (name) => {
    const read = stepReference(name);
    if (read) return stepOutput(name, read.step, read.output, states);
    lookup ??= resolvePlan(launch, plan, assignedLayers(plan, step, states), system).lookupFrom(ROOT_FRAME);
    return lookup(name);
  };
}

/** What a step that assigns leaves in its state's `values`. Throws if one does not suit its parameter. */
export function assignedValues(
  launch: Launch,
  stepName: string,
  states?: StepStates,
  system?: Moment["system"],
): Record<string, string | null> {
  const { plan, step, at } = findStep(launch, stepName);
  const texts = Object.values(step.assign ?? {});
  // Given beforehand, a parameter's own earlier value can be part of its new one.
  const given = givenTo(texts, stepLookup(launch, stepName, states, system));
  const layers = storedLayers("plan", step.assign, { ...at, path: [...at.path, "assign"] }).map((layer) => ({
    ...layer,
    given,
    settings: layer.settings.map((setting) => ({ ...setting, name: planName(setting.name) })),
  }));
  const resolution = resolvePlan(launch, plan, [...assignedLayers(plan, step, states), ...layers], system);
  if (resolution.problems.some(isError)) throw new ProblemError(resolution.problems);
  const lookup = resolution.lookupFrom(ROOT_FRAME);
  return Object.fromEntries(
    Object.keys(step.assign ?? {}).map((name) => [name, lookup(planName(name)).text]),
  );
}
