import { batches, nextVersion, type Progress, runLogs, runs, runSteps, withoutValues } from "@sluice/db";
import type { RunEvent } from "@sluice/documents";
import type { Explanation } from "@sluice/parameters";
import type { StepRecord } from "@sluice/runtime";
import { and, eq, inArray } from "drizzle-orm";
import type { LeasedRun } from "./leases";
import type { Site } from "./site";

const FLUSH_MS = 100;
const MOST_LINES = 10_000;
const LONGEST_LINE = 10_000;

type Line = Extract<RunEvent, { kind: "log" }>;
type Steps = Map<string, StepRecord | undefined>;

/** Writes a run's events to its record, a few times a second at most. */
export class Reporter {
  readonly #site: Site;
  readonly #run: LeasedRun;
  #lines: Line[] = [];
  #change: { progress?: Progress; explanation?: Explanation } = {};
  #steps: Steps = new Map();
  #count = 0;
  #timer?: NodeJS.Timeout;
  #writing = Promise.resolve();

  constructor(site: Site, run: LeasedRun) {
    this.#site = site;
    this.#run = run;
  }

  readonly emit = (event: RunEvent): void => {
    if (event.kind === "explained") this.#change.explanation = event.explanation;
    else if (event.kind === "progress")
      this.#change.progress = { phase: event.phase, fraction: event.fraction };
    else if (++this.#count < MOST_LINES) this.#lines.push(event);
    else if (this.#count === MOST_LINES) {
      this.#lines.push({
        ...event,
        level: "warning",
        message: `The log ends here, at its limit of ${MOST_LINES} lines.`,
      });
    }
    this.#flushSoon();
  };

  /** What a child run did is on that run's record, so only what the plan decided by itself is waited for. */
  async step(name: string, record: StepRecord | undefined): Promise<void> {
    this.#steps.set(name, record);
    this.#flushSoon();
    if (record && record.status !== "running" && !record.outputs) await this.flush();
  }

  #flushSoon(): void {
    this.#timer ??= setTimeout(() => void this.flush(), FLUSH_MS);
  }

  warn(message: string): void {
    this.emit({ kind: "log", time: new Date().toISOString(), level: "warning", message });
  }

  /** Never rejects: a log that cannot be written must not fail the run. */
  flush(): Promise<void> {
    if (this.#timer === undefined) return this.#writing;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return (this.#writing = this.#writing
      .then(() => this.#write())
      .catch((error: unknown) =>
        this.#site.logger.error({ err: withoutValues(error) }, "a run's log was not written"),
      ));
  }

  async #write(): Promise<void> {
    const [lines, change, steps] = [this.#lines, this.#change, [...this.#steps]];
    if (lines.length + Object.keys(change).length + steps.length === 0) return;
    [this.#lines, this.#change, this.#steps] = [[], {}, new Map()];
    const { db, signals } = this.#site.database;
    const { id: runId, lease } = this.#run;
    await db.transaction(async (tx) => {
      const held = await tx
        .update(runs)
        .set({ ...change, ...nextVersion })
        .where(eq(runs.lease, lease))
        .returning({ id: runs.id });
      if (held.length === 0) return;
      for (const batch of batches(steps)) {
        const names = batch.map(([name]) => name);
        await tx.delete(runSteps).where(and(eq(runSteps.runId, runId), inArray(runSteps.name, names)));
        const kept = batch.flatMap(([name, record]) => (record ? [{ runId, name, record }] : []));
        if (kept.length > 0) await tx.insert(runSteps).values(kept);
      }
      for (const batch of batches(lines)) {
        await tx.insert(runLogs).values(
          batch.map(({ time, level, message }) => ({
            runId,
            time,
            level,
            message: message.slice(0, LONGEST_LINE),
          })),
        );
      }
    });
    signals.send("changed", runId);
  }
}
