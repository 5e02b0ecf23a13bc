import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describePass } from "@sluice/compiler";
import {
  explainSweep,
  type Launch,
  launchToExplain,
  type RunOutcome,
  sweepLaunches,
} from "@sluice/documents";
import { isError } from "@sluice/language";
import type { Candidate, ExplainedParameter, Explanation } from "@sluice/parameters";
import {
  answer,
  cacheDirectoryIn,
  counted,
  destinationName,
  explain as explainValues,
  type Host,
} from "@sluice/runtime";
import { launchOf, sweepOf } from "../launch";
import type { LaunchOptions } from "../options";
import { EXIT, print, printJson, printProblems, printTable } from "../output";
import { localHost, openProject } from "../project";

type Rehearsal = Pick<RunOutcome, "inputs" | "outputs" | "sql" | "passes">;

function shown(text: string): string {
  return text === "" || text !== text.trim() ? JSON.stringify(text) : text;
}

function rowOf(parameter: ExplainedParameter): string[] {
  const { step, name, value, written, state, source, origin, shadowed, passedOver } = parameter;
  const candidate = (each: Candidate): string => `${shown(each.value)} (${each.source})`;
  const worked = value !== null && written !== null && written !== value ? ` (${written})` : "";
  return [
    step ? `${step}.${name}` : name,
    value === null ? `(${state === "resolved" ? "null" : state})` : shown(value) + worked,
    origin && origin !== source ? `${source}: ${origin}` : source,
    [...shadowed.map(candidate), ...passedOver.map((each) => `${candidate(each)}, passed over`)].join("; "),
  ];
}

export function printExplanation({ parameters }: Pick<Explanation, "parameters">): void {
  const relevant = parameters.filter(({ name, usedIn }) => !name.startsWith("SYS.") || usedIn.length > 0);
  if (relevant.length === 0) print("No parameters.");
  else printTable([["NAME", "VALUE", "SOURCE", "SHADOWS"], ...relevant.map(rowOf)]);
}

export function printRehearsal({ inputs, outputs, sql, passes }: Rehearsal): void {
  for (const { operator, asset, location, matched, entities } of inputs) {
    print(`\n${operator} reads ${location} in ${asset} (${matched} matched)`);
    for (const { name } of entities) if (matched > 1 || !location.endsWith(name)) print(`  ${name}`);
    if (matched > entities.length) print(`  and ${counted(matched - entities.length, "other")}`);
  }
  for (const output of outputs)
    print(`\n${output.operator} writes ${destinationName(output)} in ${output.asset} (${output.mode})`);
  if (passes) print(passes.length > 0 ? "\nOptimisations:" : "\nNo optimisation applies.");
  for (const pass of passes ?? []) print(`  ${pass}: ${describePass(pass)}`);
  for (const { label, text } of sql) print(`\n-- ${label}\n${text};`);
}

export function reportExplanation(found: Explanation & Partial<Rehearsal>, options: LaunchOptions): void {
  if (options.json) printJson(found);
  else {
    printExplanation(found);
    printRehearsal({ inputs: [], outputs: [], sql: [], ...found });
  }
  printProblems(found.problems);
  if (found.problems.some(isError)) process.exitCode = EXIT.refused;
}

async function inquire(
  launch: Launch,
  host: Host,
  withSql: boolean,
): Promise<Explanation & Partial<Rehearsal>> {
  const explanation = await explainValues(launch, host);
  if (!withSql || explanation.problems.some(isError)) return explanation;
  const { problems, inputs, outputs, sql, passes } = await answer("rehearse", { launch }, host);
  return { ...explanation, problems, inputs, outputs, sql, passes };
}

export async function explain(
  name: string,
  options: LaunchOptions & { readonly sql?: boolean },
): Promise<void> {
  const project = openProject(options);
  const whole = launchOf(project, name, options, launchToExplain);
  const each = sweepOf(options);
  const runs = each && sweepLaunches(whole, each);
  // A sweep shows the values of its first run, and the problems of all.
  const launch = runs?.[0]?.launch ?? whole;
  // Scratch files go outside the project, which this command leaves as it is.
  const workDirectory = await mkdtemp(join(tmpdir(), "sluice-explain-"));
  const local = await localHost(options.project, project.workspace);
  const host = { ...local, workDirectory, cache: { directory: cacheDirectoryIn(local.workDirectory) } };
  const found = await inquire(launch, host, options.sql ?? false).finally(() =>
    rm(workDirectory, { recursive: true, force: true }),
  );
  const problems = [...found.problems, ...(runs ? explainSweep(runs).problems : [])].map(project.locate);
  reportExplanation({ ...found, problems }, options);
}
