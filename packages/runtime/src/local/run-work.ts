import { availableParallelism } from "node:os";
import { findDocument, type Launch, type RunEvent, type RunOutcome, sweepLaunches } from "@sluice/documents";
import pLimit from "p-limit";
import type { RunContext } from "../context";
import { endedBy, execute } from "../execute";
import { refusing } from "../failure";
import { answer } from "../inquiries/answer";
import { computesRows } from "../inquiries/flow";
import type { Driver, StepRecord } from "../plan/driver";
import { alertFailure } from "../plan/on-failure";
import { drivePlan } from "../plan/plan";
import { driveBackfill, driveSweep } from "../plan/sweep";
import { Recorder } from "../recorder";
import { childId, type RunRecords, type StepEntry, type Work } from "./run-records";

/** Runs one command's work, and all the runs that it starts, in this process. */
export async function runWork(work: Work, root: RunContext, records: RunRecords): Promise<RunOutcome> {
  const engines = pLimit(Math.max(availableParallelism(), work.concurrency ?? 4));
  const inquiries = pLimit(availableParallelism());
  const succeeded = new Map<string, RunOutcome>();
  const plans = new Map<string, Map<string, StepRecord>>();

  function remember(entry: StepEntry): void {
    if ("outcome" in entry) {
      if (entry.outcome.status === "succeeded") succeeded.set(entry.run, entry.outcome);
      return;
    }
    const steps = plans.get(entry.run) ?? new Map<string, StepRecord>();
    plans.set(entry.run, steps);
    if (entry.state) steps.set(entry.step, entry.state);
    else steps.delete(entry.step);
  }

  // A line lost in a power cut costs nothing: the run that it spoke of finds its own intent in the journal.
  function note(entry: StepEntry): void {
    records.append(root.runId, "steps", entry);
    remember(entry);
  }

  function driverOf(context: RunContext): Driver {
    return {
      ...context,
      ask: (kind, question, signal) => inquiries(() => answer(kind, question, { ...context, signal })),
      run: async ({ key, launch }, signal) => {
        const runId = childId(context.runId, key);
        const emit = (event: RunEvent): void => {
          if (event.kind === "log") context.emit({ ...event, message: `${key}: ${event.message}` });
        };
        const earlier = succeeded.get(runId);
        if (earlier) return earlier;
        const outcome = await runLaunch(launch, { ...context, runId, signal, emit });
        note({ run: runId, parent: context.runId, key, referenceTime: launch.referenceTime, outcome });
        return outcome;
      },
    };
  }

  async function runLaunch(launch: Launch, context: RunContext): Promise<RunOutcome> {
    const { runId: run } = context;
    const driver = driverOf(context);
    if (findDocument(launch.snapshot, "plan", launch.target)) {
      const saveStep = async (step: string, state?: StepRecord): Promise<void> => note({ run, step, state });
      return drivePlan(launch, { ...driver, steps: plans.get(run) ?? new Map(), resume: true, saveStep });
    }
    const outcome = await (computesRows(launch)
      ? engines(execute, launch, context)
      : execute(launch, context));
    return alertFailure(launch, outcome, driver);
  }

  for (const entry of records.entries<StepEntry>(root.runId, "steps")) remember(entry);
  const { launch, each, backfill, concurrency } = work;
  try {
    if (backfill) return await driveBackfill(launch, backfill.ticks, concurrency, driverOf(root));
    if (each)
      return await driveSweep(
        refusing(() => sweepLaunches(launch, each)),
        { concurrency },
        driverOf(root),
      );
    return await runLaunch(launch, root);
  } catch (error) {
    return endedBy(error, root.signal, new Recorder(root.secrets.values()));
  }
}
