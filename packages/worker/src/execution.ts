import type { RunOutcome } from "@sluice/documents";
import { type Problem, problemsOf } from "@sluice/language";
import type { Store } from "@sluice/runtime";
import { type Child, CHILD_ENDED } from "./child/child";
import type { Pool } from "./child/pool";
import type { HostSettings } from "./child/protocol";
import { finishRun, hasIntent, type LeasedRun, requeueRun } from "./leases";
import { Reporter } from "./reporter";
import { type Site, withHost } from "./site";
import { databaseStore } from "./store";

/** A run that keeps ending its process is given up. One that has begun to publish gets more chances. */
const MOST_CLAIMS = { beforeCommit: 3, afterCommit: 10 };
/** How long a child has to obey a cancel before it is killed. */
const CANCEL_GRACE_MS = 1000;

export function emptyOutcome(status: RunOutcome["status"], problems: readonly Problem[] = []): RunOutcome {
  return { status, problems, inputs: [], outputs: [], values: {}, sql: [], timings: [] };
}

const GIVEN_UP: Problem = {
  code: "interrupted",
  message: "The run was interrupted again and again, and has been given up.",
  hint: "It may need more memory than SLUICE_MEMORY_MB allows. Resuming it publishes nothing twice.",
};

/** One claim of a flow or task: from the lease to the run's end, or back to the queue. */
export class Execution {
  readonly run: LeasedRun;
  readonly #site: Site;
  readonly #reporter: Reporter;
  readonly #cancelled = new AbortController();
  #child?: Child;
  #publishing = false;
  #interrupted = false;

  constructor(site: Site, run: LeasedRun) {
    this.#site = site;
    this.run = run;
    this.#reporter = new Reporter(site, run);
  }

  cancel(): void {
    if (this.#cancelled.signal.aborted) return;
    this.#cancelled.abort();
    setTimeout(() => this.#publishing || this.#child?.kill(), CANCEL_GRACE_MS).unref();
  }

  /** Stops at once and leaves the run to the next claim, as after a crash. */
  interrupt(): void {
    this.#interrupted = true;
    this.#child?.kill();
  }

  async perform(pool: Pool): Promise<void> {
    const { db, signals } = this.#site.database;
    const { id, lease, target, workspaceId } = this.run;
    const outcome = await withHost(this.#site, { workspaceId, job: id }, (host) => this.#attempt(pool, host));
    await this.#reporter.flush();
    if (!outcome) {
      await requeueRun(db, lease, { counted: !this.#interrupted });
      signals.send("queued");
    } else if (await finishRun(db, lease, outcome)) {
      this.#site.logger.info({ run: id, target, status: outcome.status }, "run ended");
    }
    signals.send("changed", id);
  }

  /** Nothing if the run was cut short and must be claimed again. */
  async #attempt(pool: Pool, host: HostSettings): Promise<RunOutcome | undefined> {
    const { id, claims, cancelRequestedAt, launch } = this.run;
    // What a run has decided to publish is published, cancelled or not.
    this.#publishing = await hasIntent(this.#site.database.db, id);
    if (cancelRequestedAt && !this.#publishing) return emptyOutcome("cancelled");
    if (claims > MOST_CLAIMS[this.#publishing ? "afterCommit" : "beforeCommit"]) {
      return emptyOutcome("failed", [GIVEN_UP]);
    }
    if (claims > 1) this.#reporter.warn("The run was interrupted, and is being taken up again.");
    const signal = this.#publishing ? new AbortController().signal : this.#cancelled.signal;
    try {
      return await pool.use(async (child) => {
        if (this.#interrupted) return undefined;
        this.#child = child;
        const job = { store: this.#store(), emit: this.#reporter.emit };
        return child
          .perform(job, signal, (calls) => calls.execute(launch, id, host))
          .finally(() => (this.#child = undefined));
      });
    } catch (error) {
      if (this.#interrupted) return undefined;
      const problems = problemsOf(error);
      if (!problems) throw error;
      if (problems[0]?.code !== CHILD_ENDED) return emptyOutcome("failed", problems);
      if (!signal.aborted) this.#reporter.warn(problems[0].message);
      return undefined;
    }
  }

  #store(): Store {
    const store = databaseStore(this.#site.database.db, this.run.workspaceId, this.run);
    return {
      ...store,
      commit: (intent) => {
        this.#publishing = !intent.effect;
        return store.commit(intent);
      },
    };
  }
}
