import { type Layer, type Moment, type Resolution, resolve, type Setting } from "@sluice/parameters";
import type { Launch } from "./launch";
import { unpackGiven } from "./plan/given";
import { planIndex } from "./plan/steps";
import { snapshotOf } from "./references/links";
import { scopeOf } from "./scope";
import { getRunnable, type Workspace } from "./workspace";

/** What only the runtime can add: the `saved` and `file` layers, and the `SYS.*` values. */
export interface StartValues {
  readonly layers?: readonly Layer[];
  readonly system?: Moment["system"];
}

export type LaunchOptions = Pick<Launch, "referenceTime"> & Partial<Omit<Launch, "target" | "snapshot">>;

/** Fixes the documents and values of a run. It is manual unless a trigger is given. */
export function createLaunch(workspace: Workspace, target: string, options: LaunchOptions): Launch {
  const { layers = [], trigger = { kind: "manual" } } = options;
  return { ...options, target, snapshot: snapshotOf(workspace, target), layers, trigger };
}

export function momentOf({ referenceTime, trigger }: Launch, system?: Moment["system"]): Moment {
  return { referenceTime, system, ...(trigger.kind !== "manual" && { timezone: trigger.timezone }) };
}

/** A launch's layers, without the `STEP.name` settings that a plan hands to its steps. */
export function ownLayers({ snapshot, target, layers }: Launch): Layer[] {
  const document = getRunnable(snapshot, target);
  const steps = document.kind === "plan" ? planIndex(document).byName : undefined;
  const isForStep = ({ name }: Setting): boolean => {
    const step = name.includes(".") ? steps?.get(name.slice(0, name.indexOf("."))) : undefined;
    return step !== undefined && !step.assign;
  };
  return layers.map((layer) => ({
    ...unpackGiven(layer),
    settings: layer.settings.filter((each) => !isForStep(each)),
  }));
}

/** The values of a flow or task, or a plan's own. */
export function resolveLaunch(launch: Launch, { layers = [], system }: StartValues = {}): Resolution {
  const scope = scopeOf(launch.snapshot, launch.target);
  return resolve(
    { ...scope, layers: [...scope.layers, ...layers, ...ownLayers(launch)] },
    momentOf(launch, system),
  );
}
