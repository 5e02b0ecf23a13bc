import { backfillTicks, getDocument, tickLaunch } from "@sluice/documents";
import { fail } from "@sluice/language";
import { requireReadable } from "../launch";
import type { ProjectOptions } from "../options";
import { perform } from "../perform";
import { openProject } from "../project";

export interface BackfillOptions extends ProjectOptions {
  readonly from: string;
  readonly to: string;
  readonly concurrency?: number;
}

export async function backfill(name: string, options: BackfillOptions): Promise<void> {
  const { from, to, concurrency } = options;
  const project = openProject(options);
  requireReadable(project, name);
  const schedule = getDocument(project.workspace, "schedule", name);
  const ticks = backfillTicks(schedule, from, to, new Date().toISOString());
  if (!ticks[0])
    fail({ code: "no_ticks", message: `The schedule ${name} has no past tick from ${from} to ${to}.` });
  const launch = tickLaunch(project.workspace, schedule, ticks[0], "backfill");
  await perform({ work: { name, launch, backfill: { ticks }, concurrency } }, options, project.locate);
}
