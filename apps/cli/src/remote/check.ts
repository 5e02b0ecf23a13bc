import { reportCheck } from "../commands/check";
import type { ProjectOptions } from "../options";
import { withServer } from "./client";

export async function check(options: ProjectOptions): Promise<void> {
  const workspace = await withServer(options, (api) => api.workspaces.get.query());
  reportCheck({ workspace, problems: [], locate: (problem) => problem }, options);
}
