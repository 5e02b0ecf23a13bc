import type { ExplainedParameter } from "@sluice/parameters";

/** A run that a plan, a sweep or a backfill started, with the values that it had. */
export interface RunBelow {
  readonly id: string;
  /** What the runs above it call it, outermost first: `["sub", "load (tenant=acme)"]`. */
  readonly keys: readonly string[];
  readonly parameters: readonly ExplainedParameter[];
}

/** One name in one step: a single entry where all its runs agree, and otherwise one for each run. */
export type UsedValue = readonly [ExplainedParameter, ...ExplainedParameter[]];

/** The step of `load (tenant=acme)` is `load`. A sweep's own run and a backfill's tick are in none. */
function stepOf(keys: readonly string[]): string {
  return keys.flatMap((key) => /^([^\s=:]+)(?: \(|$)/.exec(key)?.[1] ?? []).join(".");
}

function story({ value, state, source, origin, shadowed }: ExplainedParameter): string {
  return JSON.stringify([value, state, source, origin, shadowed]);
}

/**
 * What was really used. The values fixed when a run was queued lack what files, saved values and earlier
 * steps gave, so they stand only for the plan itself and for steps that have not run.
 */
export function usedValues(queued: readonly ExplainedParameter[], runs: readonly RunBelow[]): UsedValue[] {
  const keyOf = (step: string | undefined, name: string): string => `${step ?? ""} ${name}`;
  const used = new Map<string, { step: string; entries: ExplainedParameter[] }>();
  for (const { keys, parameters } of runs) {
    const step = stepOf(keys);
    for (const parameter of parameters) {
      const key = keyOf(step, parameter.name);
      if (!used.has(key)) used.set(key, { step, entries: [] });
      used.get(key)!.entries.push({ ...parameter, step: keys.join(" › ") });
    }
  }
  const valuesOf = (key: string): UsedValue[] => {
    const { step, entries } = used.get(key)!;
    const [first, ...others] = entries as [ExplainedParameter, ...ExplainedParameter[]];
    // Declarations of one run that disagree stay side by side.
    if (others.every((each) => each.step === first.step)) return entries.map((each) => [each]);
    const agree = others.every((each) => story(each) === story(first));
    return [agree ? [{ ...first, step: step || undefined }] : [first, ...others]];
  };
  const unlisted = new Set(used.keys());
  const listed = queued.flatMap((parameter): UsedValue[] => {
    const key = keyOf(parameter.step, parameter.name);
    if (!used.has(key)) return [[parameter]];
    return unlisted.delete(key) ? valuesOf(key) : [];
  });
  return [...listed, ...[...unlisted].flatMap(valuesOf)];
}
