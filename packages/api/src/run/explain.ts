import { launchToExplain } from "@sluice/documents";
import * as z from "zod";
import { draftsInput } from "../document/drafts";
import { verb } from "../verb";
import { each, explanationFor, launchFrom, launchInput } from "./launch";

export const explainRun = verb({
  rule: "viewer",
  input: z.strictObject({ ...launchInput, ...draftsInput, each }),
  run: async (context, input) =>
    explanationFor(await launchFrom(context, input, launchToExplain), input.each),
});
