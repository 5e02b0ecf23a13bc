import { fail, LIMITS, type Place } from "@sluice/language";
import type { Layer } from "@sluice/parameters";
import type { Launch } from "../launch";
import { findDocument } from "../workspace";

/** One value for each swept name. */
export type Combination = readonly (readonly [name: string, value: string])[];

export interface SweepRun {
  readonly launch: Launch;
  /** Empty when nothing is swept. */
  readonly combination: Combination;
}

export interface SweptName {
  readonly name: string;
  /** Absent while they are yet to be read. */
  readonly values?: readonly string[];
  /** The layer that each value is put in. */
  readonly layer: Omit<Layer, "settings">;
  readonly at?: Place;
}

/** `region=EU, year=2024`. It also tells a sweep's runs apart when only the failed ones are resumed. */
export function describeCombination(combination: Combination): string {
  return combination.map(([name, value]) => `${name}=${value}`).join(", ");
}

export function sweepOver(launch: Launch, swept: readonly SweptName[]): SweepRun[] {
  const isPlan = findDocument(launch.snapshot, "plan", launch.target) !== undefined;
  const fullName = (name: string): string => (isPlan && !name.includes(".") ? `plan.${name}` : name);
  const taken = new Set(launch.layers.flatMap(({ settings }) => settings.map(({ name }) => fullName(name))));
  const choices = swept.map(({ name, values, at }) => {
    if (taken.has(fullName(name)))
      fail({
        code: "swept_override",
        message: `${name} is swept, so it cannot be given another value too.`,
        at,
      });
    taken.add(fullName(name));
    return values ? [...new Set(values)] : [undefined];
  });
  const count = choices.reduce((product, values) => product * values.length, 1);
  if (count > LIMITS.sweepRuns) {
    fail({
      code: "limit",
      message: `This sweep has ${count} runs, and the limit is ${LIMITS.sweepRuns}.`,
      at: swept[0]?.at,
    });
  }
  if (count === 0) return [];

  return swept.reduce<SweepRun[]>(
    (runs, { name, layer, at }, index) =>
      runs.flatMap((run) =>
        (choices[index] ?? []).map((text) => ({
          launch: { ...launch, layers: [...run.launch.layers, { ...layer, settings: [{ name, text, at }] }] },
          combination: text === undefined ? run.combination : [...run.combination, [name, text] as const],
        })),
      ),
    [{ launch, combination: [] }],
  );
}

/** One launch for each combination of these values, the last name changing fastest. A repeated value counts once. */
export function sweepLaunches(
  launch: Launch,
  each: Iterable<readonly [string, readonly string[]]>,
): SweepRun[] {
  const layer = { source: "run", origin: "sweep", expand: false } as const;
  return sweepOver(
    launch,
    [...each].map(([name, values]) => ({ name, values, layer })),
  );
}
