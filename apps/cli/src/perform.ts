import type { RunOutcome } from "@sluice/documents";
import { isError, type Problem } from "@sluice/language";
import { counted, rowsPublished, type RunRecord, runRecorded, RunRecords } from "@sluice/runtime";
import type { ProjectOptions } from "./options";
import { EXIT, printJson, printProblems, tell, tellIn } from "./output";
import { Progress } from "./progress";
import { localHost, stateDirectory } from "./project";

/** Says how a run ended, and sets the exit status. `place` is the options that lead back to it. */
export function reportEnd(
  { id, name, start, place }: { id: string; name: string; start: number; place: string },
  outcome: Pick<RunOutcome, "status" | "problems"> & Partial<Pick<RunOutcome, "outputs">>,
  options: ProjectOptions,
): void {
  const seconds = ((performance.now() - start) / 1000).toFixed(2);
  const resume = `To go on with the same documents and values: sluice runs resume ${id}${place}`;
  const written = outcome.outputs?.length
    ? `, and wrote ${counted(rowsPublished(outcome.outputs), "row")}`
    : "";
  const closing = {
    succeeded: `${name} succeeded in ${seconds} s${written}.`,
    refused: `${name} was refused. Nothing ran.`,
    failed: `${name} failed. ${resume}`,
    cancelled: `${name} was cancelled. ${resume}`,
  };
  printProblems(outcome.problems.filter(isError));
  if (outcome.status === "succeeded") tellIn("green", closing.succeeded);
  else tell(closing[outcome.status]);
  if (options.json) printJson({ id, ...outcome });
  process.exitCode = EXIT[outcome.status];
}

/** Runs work to its end, shows how it goes, and sets the exit status. With an `id`, goes on with that run. */
export async function perform(
  { id = RunRecords.newId(new Date()), work }: Pick<RunRecord, "work"> & { readonly id?: string },
  options: ProjectOptions,
  locate: (problem: Problem) => Problem = (problem) => problem,
): Promise<void> {
  const host = await localHost(options.project, work.launch.snapshot);
  const records = new RunRecords(stateDirectory(options.project));
  const progress = new Progress();
  const start = performance.now();
  const context = { ...host, runId: id, emit: progress.show.bind(progress) };
  const outcome = await runRecorded(work, context, records).finally(() => progress.clear());
  const problems = outcome.problems.map(locate);
  const place = options.project === "." ? "" : ` --project ${options.project}`;
  reportEnd({ id, name: work.name, start, place }, { ...outcome, problems }, options);
}
