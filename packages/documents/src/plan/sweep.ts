import { fail, LIMITS, type Place } from "@sluice/language";
import type { Layer } from "@sluice/parameters";
import type { Launch, SweptValues } from "../launch";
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

/** Every run's launch holds these, so they must not grow with the number of runs. */
const MOST_LISTED = { values: 200, characters: 4000 };

function summaryOf(name: string, values: readonly string[]): SweptValues {
  const fits = values.length <= MOST_LISTED.values && values.join("").length <= MOST_LISTED.characters;
  return { name, count: values.length, values: fits ? values : values.slice(0, 2) };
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

  const varied = swept.flatMap(({ name }, index) => {
    const values = choices[index]?.filter((value) => value !== undefined) ?? [];
    return values.length > 1 ? summaryOf(name, values) : [];
  });
  const base = varied.length > 0 ? { ...launch, swept: varied } : launch;
  return swept.reduce<SweepRun[]>(
    (runs, { name, layer, at }, index) =>
      runs.flatMap((run) =>
        (choices[index] ?? []).map((text) => ({
          launch: { ...base, layers: [...run.launch.layers, { ...layer, settings: [{ name, text, at }] }] },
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
