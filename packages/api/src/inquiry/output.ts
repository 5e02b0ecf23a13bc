import type { OutputRecord, Workspace } from "@sluice/documents";
import * as z from "zod";
import type { MemberContext } from "../access/authorize";
import { notFound } from "../errors";
import { name } from "../inputs";
import { findRun, runId } from "../run/find";
import { verb } from "../verb";
import { ask, rowCount } from "./ask";

export const outputKey = { run: runId, operator: name };

/** The destination comes from the run's record, never from the client. */
export async function publishedOutput(
  context: MemberContext,
  { run, operator }: { run: string; operator: string },
): Promise<{ workspace: Workspace; output: OutputRecord }> {
  const { launch, outcome } = await findRun(context, run);
  const output = outcome?.outputs.find((each) => each.operator === operator && each.published);
  return {
    workspace: launch.snapshot,
    output: output ?? notFound(`This run published nothing from ${operator}.`),
  };
}

export const previewOutput = verb({
  rule: "editor",
  input: z.strictObject({ ...outputKey, rows: rowCount }),
  run: async (context, input) =>
    ask(context, "output", { ...(await publishedOutput(context, input)), rows: input.rows }),
});
