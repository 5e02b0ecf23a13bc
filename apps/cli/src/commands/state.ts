import { createLaunch, getDocument, resolveLaunch, type Workspace } from "@sluice/documents";
import { didYouMean, fail, isError, ProblemError } from "@sluice/language";
import { type Declaration, inOutOf, parseValue, runLayer } from "@sluice/parameters";
import { saveInTurn, type SavedKey, type SavedValue } from "@sluice/runtime";
import { requireReadable } from "../launch";
import type { Pair, ProjectOptions } from "../options";
import { printJson, printTable, tell, timeText } from "../output";
import { Progress } from "../progress";
import { type LocalHost, localHost, openProject } from "../project";

export interface StateOptions extends ProjectOptions {
  readonly per?: readonly Pair[];
}

export function printSaved(values: readonly SavedValue[], { json }: ProjectOptions): void {
  const pairsOf = ({ per }: SavedKey): Pair[] => (per ? (JSON.parse(per) as Pair[]) : []);
  if (json)
    return printJson({ values: values.map((each) => ({ ...each, per: Object.fromEntries(pairsOf(each)) })) });
  if (values.length === 0) return tell("No value has been saved.");
  const rows = values.map((each) => {
    const per = pairsOf(each)
      .map((pair) => pair.join("="))
      .join(", ");
    return [each.flow, each.parameter, per, each.value ?? "(reset)", timeText(each.savedAt), each.savedBy];
  });
  printTable([["FLOW", "PARAMETER", "PER", "VALUE", "SAVED", "BY"], ...rows]);
}

export function findSaved(
  workspace: Workspace,
  flow: string,
  parameter: string,
  options: StateOptions,
): { key: SavedKey; declaration: Declaration } {
  const inOut = (getDocument(workspace, "flow", flow).parameters ?? []).filter((each) => each.inOut);
  const declaration =
    inOut.find(({ name }) => name === parameter) ??
    fail({
      code: "unknown_parameter",
      message: `The flow ${flow} has no in-out parameter named ${parameter}.`,
      hint: didYouMean(
        parameter,
        inOut.map(({ name }) => name),
      ),
    });
  const { per: given = [] } = options;
  const { per: wanted = [] } = declaration;
  if (
    given
      .map(([name]) => name)
      .sort()
      .join() !== wanted.toSorted().join()
  ) {
    const hint =
      wanted.length > 0
        ? `Give ${wanted.map((name) => `--per ${name}=VALUE`).join(" ")}.`
        : "Leave out --per.";
    fail({
      code: "wrong_per",
      message: `${parameter} keeps one value ${wanted.length > 0 ? `for each ${wanted.join(" and ")}` : "in all"}.`,
      hint,
    });
  }
  // Resolved as in a run, so that `007` finds the value that was saved for the number 7.
  const explanation = resolveLaunch(
    createLaunch(workspace, flow, { referenceTime: new Date().toISOString(), layers: [runLayer(given)] }),
  );
  if (explanation.problems.some(isError)) throw new ProblemError(explanation.problems);
  const { key } = inOutOf(flow, explanation, []).find((each) => each.key.parameter === parameter)!;
  return { key, declaration };
}

async function find(
  flow: string,
  parameter: string,
  options: StateOptions,
): Promise<{ key: SavedKey; declaration: Declaration; host: LocalHost }> {
  const project = openProject(options);
  requireReadable(project, flow);
  const found = findSaved(project.workspace, flow, parameter, options);
  return { ...found, host: await localHost(options.project, project.workspace) };
}

export async function list(flow: string | undefined, options: ProjectOptions): Promise<void> {
  const { workspace } = openProject(options);
  const { store } = await localHost(options.project, workspace);
  const flows =
    flow === undefined
      ? workspace.documents.filter(({ kind }) => kind === "flow")
      : [getDocument(workspace, "flow", flow)];
  const values = (await Promise.all(flows.map(({ name }) => store.savedValues(name)))).flat();
  const order = ({ flow: owner, parameter, per }: SavedKey): string => `${owner} ${parameter} ${per}`;
  printSaved(
    values.sort((a, b) => order(a).localeCompare(order(b))),
    options,
  );
}

export async function history(flow: string, parameter: string, options: StateOptions): Promise<void> {
  const { key, host } = await find(flow, parameter, options);
  printSaved(await host.store.savedHistory(key), options);
}

/** Without a text, resets: the next run starts from the default. */
export async function set(
  flow: string,
  parameter: string,
  text: string | null,
  options: StateOptions,
): Promise<void> {
  const { key, declaration, host } = await find(flow, parameter, options);
  const savedAt = new Date().toISOString();
  const value = text === null ? null : parseValue(declaration, text, { referenceTime: savedAt }).text;
  const saved = { ...key, value, savedAt, savedBy: process.env.USER ?? "by hand" };
  const progress = new Progress();
  await saveInTurn(saved, { ...host, runId: "state", emit: (event) => progress.show(event) });
  printSaved([saved], options);
}
