import { setTimeout as pause } from "node:timers/promises";
import * as z from "zod";
import { isActive } from "../shared";
import { verb } from "../verb";
import { findSummary, runId } from "./find";
import { logLines } from "./logs";

/** Shorter than the idle limit of common proxies. */
const LONGEST_WAIT_MS = 20_000;

/** A long poll: answers when the run is past `version`, with the log lines after the one whose id is `afterLog`. */
export const watchRun = verb({
  rule: "viewer",
  input: z.strictObject({
    id: runId,
    version: z.int().optional(),
    afterLog: z.int().nonnegative().optional(),
  }),
  async run(context, { id, version, afterLog = 0 }) {
    const woken = new AbortController();
    const wake = (): void => woken.abort();
    // Listening starts before reading, so that no change falls between the two.
    const stopListening = context.services.database.signals.on(
      "changed",
      (changed) => changed === id && wake(),
    );
    context.signal.addEventListener("abort", wake);
    try {
      let run = await findSummary(context, id);
      if (run.version === version && isActive(run.status) && !context.signal.aborted) {
        await pause(LONGEST_WAIT_MS, undefined, { signal: woken.signal }).catch(() => {});
        run = await findSummary(context, id);
      }
      return { run, logs: await logLines(context, id, afterLog, 10_000) };
    } finally {
      stopListening();
      context.signal.removeEventListener("abort", wake);
    }
  },
});
