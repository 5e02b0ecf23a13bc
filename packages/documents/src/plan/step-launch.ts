import { attempt, fail, ProblemError, within } from "@sluice/language";
import { expandText, type Layer, type Lookup, type Moment } from "@sluice/parameters";
import { ROOT_FRAME, storedLayers, under } from "../flow/frames";
import type { Launch } from "../launch";
import { snapshotOf } from "../references/links";
import type { Step } from "../schema/plan";
import { scopeOf } from "../scope";
import { findDocument, getRunnable } from "../workspace";
import { givenTo } from "./given";
import { findStep, stepLookup } from "./step-values";
import { type StepStates, targetOfStep } from "./steps";
import { sweepOver, type SweepRun, type SweptName } from "./sweep";

/** The plan's `env.name` settings, and its `STEP.name` settings under their bare names. */
function layersFor(layers: readonly Layer[], step?: string): Layer[] {
  return layers
    .map((layer) => ({
      ...layer,
      settings: [
        ...layer.settings.filter(({ name }) => name.startsWith("env.")),
        ...layer.settings
          .filter(({ name }) => step !== undefined && name.startsWith(`${step}.`))
          .map((setting) => ({ ...setting, name: setting.name.slice(setting.name.indexOf(".") + 1) })),
      ],
    }))
    .filter(({ settings }) => settings.length > 0);
}

function parameterFileFor(
  launch: Launch,
  step: Step,
  target: string,
  lookup: Lookup,
): Launch["parameterFile"] {
  const swapped = Object.entries(step.parameterFile ?? {}).flatMap(([key, template]) => {
    const text = attempt(() => expandText(template, lookup));
    if (text.ok) return [[key, text.value] as const];
    if (text.problems.every(({ code }) => code === "pending_value")) return [];
    throw new ProblemError(text.problems);
  });
  const document = getRunnable(launch.snapshot, target);
  const { frames, fileParameters } = scopeOf(launch.snapshot, target);
  const readsFile =
    document.kind === "plan" || (document.kind === "task" && document.parameterFile !== undefined);
  const takesText =
    launch.parameterFile?.text !== undefined &&
    (fileParameters || frames.some(({ declarations }) => declarations.length > 0));
  const fromRun =
    readsFile || takesText
      ? Object.entries(launch.parameterFile ?? {}).filter(([, value]) => value !== undefined)
      : [];
  return swapped.length + fromRun.length > 0 ? Object.fromEntries([...swapped, ...fromRun]) : undefined;
}

/** The columns to read before a step's sweep can start. */
export function sweptColumns({ forEach = {} }: Step): { name: string; dataset: string; column: string }[] {
  return Object.entries(forEach).flatMap(([name, values]) =>
    Array.isArray(values) ? [] : [{ name, ...values }],
  );
}

/**
 * The runs of a step that starts now: one, or one for each combination of its `forEach`. `sweptValues`
 * has the values of its `sweptColumns` by name. Without `states`, what earlier steps will give is pending.
 */
export function stepLaunches(
  launch: Launch,
  stepName: string,
  states?: StepStates,
  sweptValues?: ReadonlyMap<string, readonly string[]>,
  system?: Moment["system"],
): SweepRun[] {
  const { plan, step, at } = findStep(launch, stepName);
  const target =
    targetOfStep(step) ?? fail({ code: "not_a_run", message: `The step ${stepName} runs nothing.`, at });
  const lookup = stepLookup(launch, stepName, states, system);
  const { retries, retryDelay, timeout } = step;

  const overrides = under(at, "overrides");
  const given = within(overrides, () => givenTo(Object.values(step.overrides ?? {}), lookup));
  const own = storedLayers("plan", step.overrides, overrides).map((layer) => ({ ...layer, given }));
  const parameterFile = within(under(at, "parameterFile"), () =>
    parameterFileFor(launch, step, target, lookup),
  );
  const base: Launch = {
    target,
    snapshot: snapshotOf(launch.snapshot, target),
    layers: [...own, ...layersFor(launch.layers, stepName)],
    referenceTime: launch.referenceTime,
    trigger: launch.trigger,
    within: { plan: plan.name, step: stepName, retries, retryDelay, timeout },
    ...(launch.engine && { engine: launch.engine }),
    ...(launch.saved && { saved: launch.saved }),
    ...(launch.sweeps && { sweeps: launch.sweeps }),
    ...(parameterFile && { parameterFile }),
  };

  const swept = Object.entries(step.forEach ?? {}).map(([name, values]): SweptName => {
    const place = under(at, "forEach", name);
    const layer = {
      source: "plan",
      origin: `plan ${plan.name}, step ${stepName}`,
      frame: ROOT_FRAME,
    } as const;
    if (!Array.isArray(values))
      return { name, values: sweptValues?.get(name), layer: { ...layer, expand: false }, at: place };
    return {
      name,
      values,
      layer: { ...layer, expand: true, given: within(place, () => givenTo(values, lookup)) },
      at: place,
    };
  });
  return sweepOver(base, swept);
}

/** The `onFailure` tasks of a run that failed, was refused or timed out: its plan's, then its schedule's. */
export function failureLaunches(launch: Launch, error: string): Launch[] {
  const { snapshot, trigger, referenceTime } = launch;
  if (launch.error !== undefined) return [];
  const schedule =
    trigger.kind !== "manual" && !launch.within
      ? findDocument(snapshot, "schedule", trigger.schedule)
      : undefined;
  const tasks = new Set([findDocument(snapshot, "plan", launch.target)?.onFailure, schedule?.onFailure]);
  // The override that had the run refused must not have its alarm refused too.
  const known = new Set(snapshot.environment.filter(({ secret }) => !secret).map(({ name }) => name));
  const layers = layersFor(launch.layers).map((layer) => ({
    ...layer,
    settings: layer.settings.filter(({ name }) => known.has(name)),
  }));
  return [...tasks]
    .filter(
      (task): task is string => task !== undefined && findDocument(snapshot, "task", task) !== undefined,
    )
    .map((target) => ({
      target,
      snapshot: snapshotOf(snapshot, target),
      layers,
      referenceTime,
      trigger,
      error,
    }));
}
