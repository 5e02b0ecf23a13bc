import type { Problem } from "@sluice/language";
import type { Explanation, Layer } from "@sluice/parameters";
import type { EngineName } from "./schema/task";
import type { Workspace } from "./workspace";

export type Trigger =
  | { readonly kind: "manual" }
  | { readonly kind: "schedule" | "backfill"; readonly schedule: string; readonly timezone: string };

/** A run's place in a sweep. Both are short digests, the same on every resume. */
export interface SweepMark {
  readonly sweep: string;
  readonly run: string;
}

/** A name that a sweep gives several values. */
export interface SweptValues {
  readonly name: string;
  readonly count: number;
  /** All of them, or the first two if all would make each launch large. */
  readonly values: readonly string[];
}

/** All that is fixed when a run is queued. Plain JSON, with no secret's value. */
export interface Launch {
  /** A flow, task or plan. */
  readonly target: string;
  /** The part of the workspace that the target can reach. */
  readonly snapshot: Workspace;
  /** The `plan`, `schedule` and `run` layers. Weaker ones are read from the snapshot. */
  readonly layers: readonly Layer[];
  /** An ISO instant. */
  readonly referenceTime: string;
  readonly trigger: Trigger;
  readonly engine?: EngineName;
  readonly saved?: "carry" | "fresh" | "leave";
  /** Another parameter file: its place in the task's asset, or its text. */
  readonly parameterFile?: { readonly directory?: string; readonly name?: string; readonly text?: string };
  /** The plan that this is a step of, and the step's own settings, each in place of the task's. */
  readonly within?: {
    readonly plan: string;
    readonly step: string;
    readonly retries?: number;
    readonly retryDelay?: string;
    readonly timeout?: string;
  };
  /** The sweeps that it is part of, the outermost first. */
  readonly sweeps?: readonly SweepMark[];
  /** For a run that a sweep starts: how the others differ from it, so that they can share work. */
  readonly swept?: readonly SweptValues[];
  /** For an `onFailure` task: the value of `SYS.ERROR`. */
  readonly error?: string;
}

export interface InputRecord {
  readonly operator: string;
  readonly asset: string;
  /** The path, table or query after its references were resolved. */
  readonly location: string;
  readonly matched: number;
  /** The first thousand. */
  readonly entities: readonly {
    readonly name: string;
    readonly bytes?: number;
    readonly modified?: string;
  }[];
}

export interface OutputRecord {
  readonly operator: string;
  readonly asset: string;
  readonly connection?: string;
  readonly schema?: string;
  readonly entity: string;
  readonly format?: string;
  readonly mode: string;
  readonly rows: number;
  readonly published: boolean;
}

/** What happens during a run, as it happens. */
export type RunEvent =
  | {
      readonly kind: "log";
      readonly time: string;
      readonly level: "info" | "warning" | "error";
      readonly message: string;
    }
  | { readonly kind: "progress"; readonly phase: string; readonly fraction?: number }
  | { readonly kind: "explained"; readonly explanation: Explanation };

/** What a finished run leaves on record. `refused` means that nothing ran. */
export interface RunOutcome {
  readonly status: "succeeded" | "failed" | "refused" | "cancelled";
  readonly problems: readonly Problem[];
  readonly explanation?: Explanation;
  /** Names that the parameter file sets for this run, and that are none of its parameters. */
  readonly ignoredNames?: readonly string[];
  readonly inputs: readonly InputRecord[];
  readonly outputs: readonly OutputRecord[];
  /** In-out values and a task's outputs, for later steps. */
  readonly values: Readonly<Record<string, string | null>>;
  readonly sql: readonly { readonly label: string; readonly text: string }[];
  /** The optimisations that applied, by name. */
  readonly passes?: readonly string[];
  readonly timings: readonly { readonly phase: string; readonly startedAt: string; readonly ms: number }[];
}
