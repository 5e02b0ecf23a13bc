import { hostname } from "node:os";
import type { RunEvent } from "@sluice/documents";
import { fail } from "@sluice/language";
import {
  abandonRun,
  counted,
  destinationName,
  rootId,
  type RunRecord,
  RunRecords,
  type StepEntry,
} from "@sluice/runtime";
import type { ProjectOptions } from "../options";
import { print, printJson, printTable, tell } from "../output";
import { perform } from "../perform";
import { localHost, stateDirectory } from "../project";
import { printExplanation, printRehearsal } from "./explain";

type LogEvent = Extract<RunEvent, { kind: "log" }>;

export interface ListedRun {
  readonly id: string;
  readonly name: string;
  readonly status: string;
  readonly startedAt: string;
  readonly endedAt?: string;
  readonly rows: number;
}

function recordsOf({ project }: ProjectOptions): RunRecords {
  return new RunRecords(stateDirectory(project));
}

function summaryOf(record: RunRecord, records: RunRecords): ListedRun {
  const { id, work, startedAt, endedAt, outcome } = record;
  const rows = (outcome?.outputs ?? []).reduce(
    (sum, output) => sum + (output.published ? output.rows : 0),
    0,
  );
  return { id, name: work.name, status: records.statusOf(record), startedAt, endedAt, rows };
}

export function printRuns(runs: readonly ListedRun[], options: ProjectOptions): void {
  if (options.json) return printJson({ runs });
  if (runs.length === 0) return tell("Nothing has run here yet.");
  const rows = runs.map(({ id, name, status, startedAt, endedAt, rows: written }) => {
    const took = endedAt ? `${((Date.parse(endedAt) - Date.parse(startedAt)) / 1000).toFixed(1)} s` : "";
    return [id, name, status, startedAt, took, String(written)];
  });
  printTable([["ID", "NAME", "STATUS", "STARTED", "TOOK", "ROWS"], ...rows]);
}

export function list(options: ProjectOptions & { readonly limit: number }): void {
  const records = recordsOf(options);
  const runs = records
    .ids()
    .slice(0, options.limit)
    .flatMap((id) => records.find(id) ?? [])
    .map((record) => summaryOf(record, records));
  printRuns(runs, options);
}

export function show(id: string, options: ProjectOptions): void {
  const records = recordsOf(options);
  const record = records.get(id);
  const { work, outcome } = record;
  const summary = summaryOf(record, records);
  const ended = records.entries<StepEntry>(record.id, "steps").filter((entry) => "outcome" in entry);
  const children = [...new Map(ended.map((entry) => [entry.run, entry])).values()];
  if (options.json) return printJson({ ...outcome, ...summary, launch: work.launch, children });
  print(
    `${work.name} ${summary.status}, with ${counted(summary.rows, "row")} written. Reference time: ${work.launch.referenceTime}`,
  );
  if (outcome?.explanation) {
    print("");
    printExplanation(outcome.explanation);
  }
  if (outcome) printRehearsal({ ...outcome, sql: [] });
  if (children.length > 0) print("");
  printTable(children.map(({ key, outcome: { status } }) => [key, status]));
}

export function logs(id: string, options: ProjectOptions): void {
  const records = recordsOf(options);
  printLogs(records.entries<LogEvent>(records.get(id).id, "log"), options);
}

export function printLogs(lines: readonly Omit<LogEvent, "kind">[], options: ProjectOptions): void {
  if (options.json)
    return printJson({ logs: lines.map(({ time, level, message }) => ({ time, level, message })) });
  for (const { time, level, message } of lines) print(`${time} ${level.padEnd(7)} ${message}`);
}

export async function resume(id: string, options: ProjectOptions): Promise<void> {
  const record = recordsOf(options).get(id);
  if (record.outcome?.status === "succeeded")
    fail({
      code: "nothing_to_resume",
      message: `The run ${record.id} succeeded, so there is nothing to resume.`,
    });
  if (record.abandoned)
    fail({ code: "abandoned", message: `The run ${record.id} was abandoned, so it cannot be resumed.` });
  await perform(record, options);
}

export function cancel(id: string, options: ProjectOptions): void {
  const records = recordsOf(options);
  const record = records.get(id);
  if (records.statusOf(record) !== "running")
    fail({ code: "not_running", message: `The run ${record.id} is not running.` });
  if (record.host !== hostname())
    fail({
      code: "elsewhere",
      message: `The run ${record.id} is running on ${record.host}. Cancel it there.`,
    });
  process.kill(record.pid, "SIGTERM");
  tell(`Asked the run ${record.id} to stop.`);
}

export async function abandon(id: string, options: ProjectOptions): Promise<void> {
  const record = recordsOf(options).get(rootId(id));
  const intents = await abandonRun(
    id === "last" ? record.id : id,
    await localHost(options.project, record.work.launch.snapshot),
  );
  if (intents.length === 0)
    fail({ code: "nothing_to_abandon", message: `The run ${id} has nothing left to publish.` });
  recordsOf(options).write({ ...record, abandoned: true });
  for (const { output } of intents.flatMap(({ targets }) => targets))
    tell(
      `${destinationName(output)} ${output.published ? "was published, and stays so" : "is left as it is"}.`,
    );
  if (intents.some(({ saves }) => saves.length > 0))
    tell("Its in-out values were not saved. Check them with: sluice state");
}
