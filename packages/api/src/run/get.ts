import { runs } from "@sluice/db";
import * as z from "zod";
import { visibleTo } from "../document/visible";
import { verb } from "../verb";
import { foundRun, isRun, runId, summaryColumns } from "./find";
import { visibleOutcome, visibleSummary, visibleValues } from "./visible";

export const getRun = verb({
  rule: "viewer",
  input: z.strictObject({ id: runId }),
  async run(context, { id }) {
    const columns = {
      ...summaryColumns,
      launch: runs.launch,
      batch: runs.batch,
      explanation: runs.explanation,
      outcome: runs.outcome,
    };
    const run = foundRun(await context.db.select(columns).from(runs).where(isRun(context, id)), id);
    const { launch, explanation } = await visibleValues(context, run);
    const documents = launch.snapshot.documents.map(visibleTo(context.role));
    return {
      ...visibleSummary(context, run),
      explanation,
      launch: { ...launch, snapshot: { ...launch.snapshot, documents } } as typeof launch,
      outcome: run.outcome && visibleOutcome(context, run.outcome, explanation),
    };
  },
});
