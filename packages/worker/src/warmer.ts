import type { Launch, RunOutcome } from "@sluice/documents";
import type { Inquirer } from "./inquirer";

/** Long enough to tell an idle worker from one that is between two steps of a plan. */
const IDLE_MS = 5000;
const REMEMBERED_RUNS = 20;
/** Less is not worth a child's time. */
const LEAST_BYTES = 16 * 1024 * 1024;

interface Finished {
  readonly workspaceId: string;
  readonly launch: Launch;
}

/** Fills the columnar cache with what recent runs have read, for as long as the worker has nothing else to do. */
export class Warmer {
  readonly #inquire: Inquirer["inquire"];
  /** The latest run of each flow or task, oldest first. */
  readonly #waiting = new Map<string, Finished>();
  #timer?: NodeJS.Timeout;
  #pausing = new AbortController();

  constructor(inquire: Inquirer["inquire"]) {
    this.#inquire = inquire;
  }

  note({ workspaceId, launch }: Finished, { status, inputs }: Pick<RunOutcome, "status" | "inputs">): void {
    // Preparing a flow that also reads a database would put queries to it that no run has asked for.
    const onlyFiles = inputs.every(({ entities }) => entities[0]?.bytes !== undefined);
    const size = inputs.flatMap(({ entities }) => entities).reduce((sum, { bytes = 0 }) => sum + bytes, 0);
    if (status !== "succeeded" || !onlyFiles || size < LEAST_BYTES) return;
    const key = `${workspaceId} ${launch.target}`;
    this.#waiting.delete(key);
    this.#waiting.set(key, { workspaceId, launch });
    if (this.#waiting.size > REMEMBERED_RUNS) this.#waiting.delete(this.#waiting.keys().next().value!);
  }

  /** Starts after a while, unless `pause` comes first. */
  resume(): void {
    this.pause();
    if (this.#waiting.size === 0 || process.env.SLUICE_CACHE === "off") return;
    const { signal } = (this.#pausing = new AbortController());
    this.#timer = setTimeout(() => void this.#warmAll(signal), IDLE_MS).unref();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#pausing.abort();
  }

  async #warmAll(signal: AbortSignal): Promise<void> {
    for (const [key, { workspaceId, launch }] of this.#waiting) {
      // Whatever is wrong with the files, the next run says so.
      await this.#inquire("warm", { launch }, { workspaceId, signal }).catch(() => {});
      if (signal.aborted) return;
      this.#waiting.delete(key);
    }
  }
}
