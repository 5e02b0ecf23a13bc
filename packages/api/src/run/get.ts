import { runs } from "@sluice/db";
import { z } from "zod";
import { visibleTo } from "../document/visible";
import { roleAllows } from "../shared";
import { verb } from "../verb";
import { foundRun, isRun, runId, summaryColumns } from "./find";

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
    const { launch, outcome } = run;
    const documents = launch.snapshot.documents.map(visibleTo(context.role));
    return {
      ...run,
      launch: { ...launch, snapshot: { ...launch.snapshot, documents } } as typeof launch,
      // A task's outputs are data, and SQL can hold a pivot's values.
      outcome: outcome && !roleAllows(context.role, "editor") ? { ...outcome, values: {}, sql: [] } : outcome,
    };
  },
});
