import { nextVersion, now, runs } from "@sluice/db";
import { and, eq, inArray, isNull } from "drizzle-orm";
import { z } from "zod";
import { audit } from "../change";
import { ACTIVE_STATUSES } from "../shared";
import { verb } from "../verb";
import { findSummary, isRun, runId } from "./find";

/** A run that has begun is stopped by its worker, which alone knows whether it must still publish. */
export const cancelRun = verb({
  rule: "runner",
  input: z.strictObject({ id: runId }),
  async run(context, { id }) {
    const summary = await context.db.transaction(async (tx) => {
      const [asked] = await tx
        .update(runs)
        .set({ cancelRequestedAt: now, notBefore: null, ...nextVersion })
        .where(and(isRun(context, id), inArray(runs.status, ACTIVE_STATUSES), isNull(runs.cancelRequestedAt)))
        .returning({ target: runs.target });
      if (asked) {
        await tx
          .update(runs)
          .set({ status: "cancelled", finishedAt: now })
          .where(and(isRun(context, id), eq(runs.status, "queued"), isNull(runs.startedAt)));
        await audit(tx, context, [{ action: "run.cancel", subject: asked.target, details: { run: id } }]);
      }
      return findSummary(context, id, tx);
    });
    for (const topic of ["cancel", "changed"] as const) context.services.database.signals.send(topic, id);
    return summary;
  },
});
