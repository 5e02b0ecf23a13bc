import { isError } from "@sluice/language";
import { reportExplanation } from "../commands/explain";
import type { LaunchOptions } from "../options";
import { withServer } from "./client";
import { launchInput, sweepInput } from "./run";

export function explain(name: string, options: LaunchOptions & { readonly sql?: boolean }): Promise<void> {
  return withServer(options, async (api) => {
    const launch = launchInput(name, options);
    const each = sweepInput(options);
    const explanation = await (each
      ? api.runs.explain.query({ ...launch, each })
      : api.inquiries.explain.query(launch));
    if (!options.sql || explanation.problems.some(isError)) return reportExplanation(explanation, options);
    // A sweep shows the files and SQL of its first run.
    const first = (each ?? []).map(({ name: swept, values }) => ({ name: swept, value: values[0]! }));
    const overrides = [...(launch.overrides ?? []), ...first];
    const { problems, inputs, outputs, sql } = await api.inquiries.rehearse.query({ ...launch, overrides });
    reportExplanation({ ...explanation, problems, inputs, outputs, sql }, options);
  });
}
