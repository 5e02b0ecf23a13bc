import { explainLaunch, launchToExplain } from "@sluice/documents";
import * as z from "zod";
import { draftsInput } from "../document/drafts";
import { name } from "../inputs";
import { each, launchFrom, launchInput, requireOverridable, runsOf } from "../run/launch";
import { visibleOutcome } from "../run/visible";
import { verb } from "../verb";
import { ask, rowCount } from "./ask";

const draftLaunch = { ...launchInput, ...draftsInput };

export const learnFacts = verb({
  rule: "editor",
  input: z.strictObject(draftLaunch),
  run: async (context, input) => ask(context, "facts", { launch: await launchFrom(context, input) }),
});

export const previewOperator = verb({
  rule: "editor",
  input: z.strictObject({ ...draftLaunch, output: name, rows: rowCount }),
  run: async (context, { output, rows, ...input }) =>
    ask(context, "preview", { launch: await launchFrom(context, input), output, rows }),
});

export const explainFully = verb({
  rule: "viewer",
  input: z.strictObject(launchInput),
  async run(context, input) {
    const launch = await launchFrom(context, input, launchToExplain);
    // An override can choose which parameter file is read.
    requireOverridable(context, explainLaunch(launch));
    return ask(context, "explain", { launch });
  },
});

export const rehearseRun = verb({
  rule: "runner",
  input: z.strictObject({ ...draftLaunch, each, valuesOnly: z.boolean().optional() }),
  async run(context, input) {
    const whole = await launchFrom(context, input, launchToExplain);
    // Of a sweep, its first run.
    const launch = runsOf(whole, input.each)[0]?.launch ?? whole;
    requireOverridable(context, explainLaunch(launch));
    const outcome = await ask(context, "rehearse", { launch, valuesOnly: input.valuesOnly });
    return visibleOutcome(context, outcome, outcome.explanation);
  },
});
