import { attempt, formatProblem, isError } from "@sluice/language";
import { runLayer } from "@sluice/parameters";
import { expect } from "vitest";
import { checkWorkspace, createLaunch, explainLaunch, loadProject } from "../src";

const FILES = "{ kind: asset, name: files, type: folder, path: . }";
export const NOON = "2024-03-10T12:00:00Z";

export const projectOf = (...documents) =>
  loadProject([{ path: "sluice.yaml", text: [FILES, ...documents].join("\n---\n") }]);

export function workspaceOf(...documents) {
  const { workspace, problems } = projectOf(...documents);
  expect(problems).toEqual([]);
  return workspace;
}

/** A flow of a source `in`, a filter `kept` and a target `out`. */
export function flow(
  name,
  {
    keys = "",
    from = "asset: files, entity: in.csv",
    where = "true",
    to = `entity: ${name}.csv, mode: replace`,
  } = {},
) {
  return `{ kind: flow, name: ${name}, ${keys && `${keys},`} operators: [
    { name: in, type: source, ${from} },
    { name: kept, type: filter, input: in, condition: ${JSON.stringify(where)} },
    { name: out, type: target, input: kept, asset: files, ${to} }] }`;
}

export const launchOf = (workspace, target, set = {}) =>
  createLaunch(workspace, target, { referenceTime: NOON, layers: [runLayer(Object.entries(set))] });

export const valuesOf = (launch) =>
  explainLaunch(launch).parameters.map(
    ({ step, name, value, source }) => `${step ? `${step}: ` : ""}${name}=${value} (${source})`,
  );

export const refusalOf = (launch) =>
  explainLaunch(launch).problems.filter(isError).map(formatProblem).join("\n");

export const checked = (...documents) =>
  checkWorkspace(workspaceOf(...documents))
    .map(formatProblem)
    .join("\n");

export function thrownBy(work) {
  const result = attempt(work);
  return result.ok ? "nothing was thrown" : result.problems.map(formatProblem).join("\n");
}
