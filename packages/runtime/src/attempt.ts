import type { Launch } from "@sluice/documents";
import { type Moment, systemValues } from "@sluice/parameters";
import { type Assets, withAssets } from "./assets";
import type { Host } from "./context";
import { Recorder } from "./recorder";

/** One try at a launch. Its signal also fires when the try times out. */
export interface Attempt extends Host {
  readonly launch: Launch;
  readonly runId: string;
  readonly system: Moment["system"];
  readonly assets: Assets;
  readonly record: Recorder;
}

export function systemOf(
  { trigger, referenceTime, target, error }: Launch,
  runKey: string,
  retryAttempt?: number,
): Moment["system"] {
  const schedule =
    trigger.kind === "manual" ? undefined : { triggerTime: referenceTime, timezone: trigger.timezone };
  return systemValues({
    startTime: new Date().toISOString(),
    runKey,
    runName: target,
    retryAttempt,
    schedule,
    error,
  });
}

export interface AttemptOptions {
  readonly runId: string;
  readonly record: Recorder;
  readonly retryAttempt?: number;
}

/** Runs `work` with the launch's assets at hand, and closes them afterwards. */
export function withAttempt<T>(
  launch: Launch,
  host: Host,
  { runId, record, retryAttempt }: AttemptOptions,
  work: (attempt: Attempt) => Promise<T>,
): Promise<T> {
  const system = systemOf(launch, runId, retryAttempt);
  return withAssets(launch.snapshot.environment, host, (assets) =>
    work({ ...host, launch, runId, system, assets, record }),
  );
}

/** For looking at a launch without running it. */
export function inspecting<T>(
  launch: Launch,
  host: Host,
  work: (attempt: Attempt) => Promise<T>,
): Promise<T> {
  return withAttempt(launch, host, { runId: "preview", record: new Recorder(host.secrets.values()) }, work);
}
