import { explainLaunch } from "@sluice/documents";
import { z } from "zod";
import { draftsInput } from "../document/drafts";
import { verb } from "../verb";
import { launchFrom, launchInput } from "./launch";

export const explainRun = verb({
  rule: "viewer",
  input: z.strictObject({ ...launchInput, ...draftsInput }),
  run: async (context, input) => explainLaunch(await launchFrom(context, input)),
});
