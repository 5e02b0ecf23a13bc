import { setTimeout as pause } from "node:timers/promises";
import { withoutValues } from "@sluice/db";
import { Pool } from "./child/pool";
import { Execution } from "./execution";
import { claimRun, endAllLeases, type LeasedRun, renewLeases } from "./leases";
import type { Site } from "./site";

/** Signals bring new work at once. Polling finds lapsed leases, runs that have become due, and lost signals. */
const POLL_MS = 1000;
/** Nobody can take over from the only process, so its leases need not lapse when a laptop dozes off briefly. */
const LEASE_MS = { shared: 15_000, embedded: 600_000 };

export interface WorkerOptions {
  /** How many runs at a time. */
  readonly slots: number;
  readonly leaseMs?: number;
}

interface Held {
  readonly execution: Execution;
  readonly ended: Promise<void>;
  /** By this process's clock, for when the database cannot be asked. */
  holdsUntil: number;
}

/** Takes runs from the queue and carries them out. */
export class Worker {
  readonly #site: Site;
  readonly slots: number;
  readonly #leaseMs: number;
  readonly #pool: Pool;
  readonly #held = new Map<string, Held>();
  readonly #stopListening: (() => void)[];
  readonly #timers: NodeJS.Timeout[];
  #claiming?: Promise<void>;
  #lookAgain = false;
  #stopping = false;

  static async start(site: Site, options: WorkerOptions): Promise<Worker> {
    if (site.database.embedded) await endAllLeases(site.database.db);
    return new Worker(site, options);
  }

  private constructor(site: Site, { slots, leaseMs }: WorkerOptions) {
    const { signals, embedded } = site.database;
    this.#site = site;
    this.slots = slots;
    this.#leaseMs = leaseMs ?? LEASE_MS[embedded ? "embedded" : "shared"];
    this.#pool = new Pool(site.child, slots);
    this.#stopListening = [
      signals.on("queued", () => this.wake()),
      signals.on("cancel", (id) => {
        for (const { execution } of this.#held.values()) if (execution.run.id === id) execution.cancel();
      }),
    ];
    this.#timers = [
      setInterval(() => this.wake(), POLL_MS),
      setInterval(() => void this.#renew().catch(this.#logFault), Math.min(this.#leaseMs / 5, POLL_MS * 2)),
    ];
    this.wake();
  }

  get busy(): number {
    return this.#held.size;
  }

  /** Looks for work now. */
  wake(): void {
    this.#lookAgain = true;
    this.#claiming ??= this.#claim()
      .catch(this.#logFault)
      .finally(() => {
        this.#claiming = undefined;
        if (this.#lookAgain) this.wake();
      });
  }

  /** Resolves when this worker has nothing in hand and finds nothing due. */
  async drain(): Promise<void> {
    this.wake();
    while (this.#claiming || this.#held.size > 0) await Promise.all([this.#claiming, this.#allEnded()]);
  }

  /** Lets runs in hand go on for `graceMs`, then hands the rest back to the queue. */
  async stop(graceMs: number): Promise<void> {
    this.#stopping = true;
    await this.#claiming;
    await Promise.race([this.#allEnded(), pause(graceMs, undefined, { ref: false })]);
    for (const { execution } of this.#held.values()) execution.interrupt();
    await this.#allEnded();
    for (const stop of this.#stopListening) stop();
    for (const timer of this.#timers) clearInterval(timer);
    await this.#pool.close();
  }

  readonly #logFault = (error: unknown): void => {
    this.#site.logger.error({ err: withoutValues(error) }, "the worker met a fault");
  };

  async #allEnded(): Promise<void> {
    await Promise.all([...this.#held.values()].map(({ ended }) => ended));
  }

  async #claim(): Promise<void> {
    this.#lookAgain = false;
    while (!this.#stopping && this.#held.size < this.slots) {
      const asked = Date.now();
      const run = await claimRun(this.#site.database.db, this.#leaseMs);
      if (!run) return;
      this.#begin(run, asked + this.#leaseMs);
    }
  }

  #begin(run: LeasedRun, holdsUntil: number): void {
    const execution = new Execution(this.#site, run);
    // After a fault of ours the lease lapses, and the run is taken over like a dead worker's.
    const ended = execution
      .perform(this.#pool)
      .catch(this.#logFault)
      .finally(() => {
        this.#held.delete(run.lease);
        this.wake();
      });
    this.#held.set(run.lease, { execution, ended, holdsUntil });
    this.#site.database.signals.send("changed", run.id);
  }

  async #renew(): Promise<void> {
    const [held, asked] = [[...this.#held], Date.now()];
    if (held.length === 0) return;
    for (const [, each] of held) if (asked > each.holdsUntil) each.execution.interrupt();
    const rows = await renewLeases(this.#site.database.db, [...this.#held.keys()], this.#leaseMs);
    for (const [lease, each] of held) {
      const renewed = rows.find((row) => row.lease === lease);
      if (renewed) each.holdsUntil = asked + this.#leaseMs;
      else each.execution.interrupt();
      if (renewed?.cancelRequestedAt) each.execution.cancel();
    }
  }
}
