import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Launch } from "@sluice/documents";
import { parseDuration, ProblemError } from "@sluice/language";
import { OUTCOME_UNKNOWN, Refusal, toProblems, tracesIn } from "./failure";
import type { Recorder } from "./recorder";

export type Patience = Omit<NonNullable<Launch["within"]>, "plan" | "step">;

/** Timers that are any longer fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Gives the work a signal that also fires after `timeout`, and names the timeout if the work then fails. */
async function withTimeout<T>(
  what: string,
  timeout: string | undefined,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  if (timeout === undefined) return work(signal);
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), Math.min(parseDuration(timeout), LONGEST_TIMER_MS));
  try {
    return await work(AbortSignal.any([signal, limit.signal]));
  } catch (error) {
    if (!limit.signal.aborted || signal.aborted) throw error;
    const timedOut = { code: "timeout", message: `${what} was stopped after its timeout of ${timeout}.` };
    throw new ProblemError([timedOut, ...tracesIn(error)]);
  } finally {
    clearTimeout(timer);
  }
}

/** The timeout is for each try. A refusal, or a try that may have taken effect, is not tried again. */
export async function withRetries(
  what: string,
  { retries = 0, retryDelay, timeout }: Patience,
  { signal, record }: { readonly signal: AbortSignal; readonly record: Recorder },
  work: (signal: AbortSignal, retryAttempt: number) => Promise<void>,
): Promise<void> {
  for (let retryAttempt = 0; ; retryAttempt++) {
    try {
      return await withTimeout(what, timeout, signal, (timed) => {
        // Any number of steps and runs may wait on one signal.
        setMaxListeners(0, timed);
        return work(timed, retryAttempt);
      });
    } catch (error) {
      const problems = toProblems(error);
      const final = error instanceof Refusal || problems.some(({ code }) => code === OUTCOME_UNKNOWN);
      if (final || signal.aborted || retryAttempt >= retries) throw error;
      record.log(`Try ${retryAttempt + 1} of ${retries + 1} failed: ${problems[0]?.message}`, "warning");
    }
    await sleep(Math.min(parseDuration(retryDelay ?? "0"), LONGEST_TIMER_MS), undefined, { signal });
  }
}
