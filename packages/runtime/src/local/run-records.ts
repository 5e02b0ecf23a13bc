import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Launch, RunOutcome } from "@sluice/documents";
import { didYouMean, fail } from "@sluice/language";
import type { StepRecord } from "../plan/driver";
import {
  appendJsonLine,
  createStateFolder,
  fileNameFor,
  lockFile,
  namesIn,
  readJson,
  readJsonLines,
  writeDurably,
} from "./disk";

/** What one command set out to do: one launch, a sweep, or a backfill. */
export interface Work {
  /** For people: the flow, task, plan or schedule. */
  readonly name: string;
  readonly launch: Launch;
  readonly each?: readonly (readonly [string, readonly string[]])[];
  readonly backfill?: { readonly ticks: readonly string[] };
  readonly concurrency?: number;
}

export interface RunRecord {
  readonly id: string;
  readonly work: Work;
  readonly startedAt: string;
  readonly endedAt?: string;
  readonly host: string;
  readonly pid: number;
  readonly outcome?: RunOutcome;
  /** Running it again could publish once more what it did publish. */
  readonly abandoned?: boolean;
}

/** The end of a run that this one started, or a change to a step of a plan. */
export type StepEntry =
  | {
      readonly run: string;
      readonly parent?: string;
      readonly key: string;
      readonly referenceTime?: string;
      readonly outcome: RunOutcome;
    }
  | { readonly run: string; readonly step: string; readonly state?: StepRecord };

/** Users put `SYS.TASK_RUN_KEY` in file names, so an id has only letters, digits, `-` and `_`. */
export function childId(parent: string, key: string): string {
  return `${rootId(parent)}_${fileNameFor(`${parent} ${key}`).slice(0, 16)}`;
}

/** The id of the command's own run, which has the record. */
export function rootId(run: string): string {
  return run.replace(/_.*/, "");
}

export type RunStatus = RunOutcome["status"] | "running" | "interrupted";

/** The runs of a project folder: a folder each, with the record and the lines that were added as it ran. */
export class RunRecords {
  readonly #directory: string;

  constructor(directory: string) {
    this.#directory = directory;
  }

  /** Ids sort by time. */
  static newId(now: Date): string {
    const time = now.toISOString().replaceAll(/\D/g, "");
    return `${time.slice(0, 8)}-${time.slice(8, 14)}-${time.slice(14)}${randomBytes(2).toString("hex")}`;
  }

  /** Newest first. */
  ids(): string[] {
    return namesIn(join(this.#directory, "runs")).sort().reverse();
  }

  find(id: string): RunRecord | undefined {
    return readJson<RunRecord>(this.#file(id, "record.json"));
  }

  /** By its id, or the newest for `last`. */
  get(id: string): RunRecord {
    const ids = this.ids();
    const wanted = id === "last" ? ids[0] : ids.find((each) => each === id);
    const record = wanted === undefined ? undefined : this.find(wanted);
    if (record) return record;
    return fail({
      code: "unknown_run",
      message: `There is no run ${id}.`,
      hint: didYouMean(id, ids.slice(0, 100)),
    });
  }

  /** Marks the run as alive until the release is called or the process dies. Nothing if it already is. */
  claim(id: string): (() => void) | undefined {
    createStateFolder(this.#directory);
    return lockFile(this.#file(id, "alive"));
  }

  /** Every run holds this shared. Whoever gets it alone knows that no run is alive. */
  presence(how: "shared" | "alone"): (() => void) | undefined {
    return lockFile(join(this.#directory, "locks", "runs"), how === "shared");
  }

  statusOf({ id, outcome }: RunRecord): RunStatus {
    if (outcome) return outcome.status;
    const release = this.claim(id);
    release?.();
    return release ? "interrupted" : "running";
  }

  write(record: RunRecord): void {
    writeDurably(this.#file(record.id, "record.json"), record);
  }

  append(id: string, list: "log" | "steps", entry: unknown): void {
    appendJsonLine(this.#file(id, `${list}.jsonl`), entry);
  }

  entries<T>(id: string, list: "log" | "steps"): T[] {
    return readJsonLines<T>(this.#file(id, `${list}.jsonl`));
  }

  remove(id: string): void {
    rmSync(join(this.#directory, "runs", id), { recursive: true, force: true });
  }

  #file(id: string, name: string): string {
    return join(this.#directory, "runs", id, name);
  }
}
