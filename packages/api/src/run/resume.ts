import { nextVersion, runs } from "@sluice/db";
import { fail } from "@sluice/language";
import { and, inArray, isNull } from "drizzle-orm";
import { z } from "zod";
import { audit } from "../change";
import { verb } from "../verb";
import { findSummary, isRun, runId } from "./find";

/** Queues the same run once more. What it has already published is not published again. */
export const resumeRun = verb({
  rule: "runner",
  input: z.strictObject({ id: runId }),
  async run(context, { id }) {
    const summary = await context.db.transaction(async (tx) => {
      const cleared = {
        finishedAt: null,
        cancelRequestedAt: null,
        outcome: null,
        error: null,
        progress: null,
      };
      const resumed = await tx
        .update(runs)
        .set({ status: "queued", claims: 0, ...cleared, ...nextVersion })
        .where(and(isRun(context, id), inArray(runs.status, ["failed", "cancelled"]), isNull(runs.parentId)))
        .returning({ id: runs.id });
      const run = await findSummary(context, id, tx);
      if (resumed.length === 0) {
        fail({
          code: "conflict",
          message: run.parentId
            ? "This run is part of another. Resume that one."
            : `Only a failed or cancelled run can be resumed, and this one's status is ${run.status}.`,
        });
      }
      await audit(tx, context, [{ action: "run.resume", subject: run.target, details: { run: id } }]);
      return run;
    });
    for (const topic of ["queued", "changed"] as const) context.services.database.signals.send(topic, id);
    return summary;
  },
});
