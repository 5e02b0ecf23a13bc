import { isError, type Problem } from "@sluice/language";
import { resolve } from "@sluice/parameters";
import { distinctProblems } from "../collections";
import { explainLaunch } from "../explain";
import { locationProblems } from "../flow/destinations";
import { expandFlow } from "../flow/expand";
import { createLaunch } from "../launch-values";
import { acrossEdits } from "../references/across-edits";
import { tickLaunch } from "../schedule/launch";
import type { Document } from "../schema/document";
import { documentScope } from "../scope";
import { findDocument, withDocuments, type Workspace } from "../workspace";
import { structureProblems } from "./structure";

/** A check has no clock, and whether a relative time is well written does not depend on the day. */
export const ANY_TIME = "2024-06-15T12:00:00Z";

function valueProblems(workspace: Workspace, document: Document): readonly Problem[] {
  if (document.kind === "asset" || document.kind === "connection") return [];
  if (document.kind === "schedule") return explainLaunch(tickLaunch(workspace, document, ANY_TIME)).problems;
  if (document.kind === "plan") {
    return explainLaunch({
      ...createLaunch(workspace, document.name, { referenceTime: ANY_TIME }),
      snapshot: workspace,
    }).problems;
  }
  const resolution = resolve(documentScope(workspace, document), { referenceTime: ANY_TIME });
  if (resolution.problems.some(isError) || (document.kind === "task" && document.parameterFile))
    return resolution.problems;
  return [...resolution.problems, ...locationProblems(workspace, document, resolution).problems];
}

const problemsOf = acrossEdits((whole, document): readonly Problem[] => {
  const wiring = document.kind === "flow" ? expandFlow(whole, document).problems : [];
  const structure = [...structureProblems(whole, document), ...wiring];
  const broken = structure.some(isError);
  if (broken && (document.kind === "plan" || document.kind === "schedule"))
    return distinctProblems(structure);
  // A missing key or input leaves values without a home, and what follows from that is no news.
  const values = valueProblems(whole, document).filter(
    ({ code }) => !broken || (code !== "missing_key" && code !== "unknown_override"),
  );
  // An override of nothing lets a run go on, but it is likely a slip, so a check does not pass it.
  const strict = values.map((problem) =>
    problem.code === "unknown_override" ? { ...problem, severity: undefined } : problem,
  );
  return distinctProblems([...structure, ...strict]);
});

/**
 * The problems of one document, saved or not. A fault in another document that keeps this one from
 * running may be among them, with `at.document` naming the other.
 */
export function checkDocument(workspace: Workspace, document: Document): Problem[] {
  const saved = findDocument(workspace, document.kind, document.name) === document;
  return [...problemsOf(saved ? workspace : withDocuments(workspace, [document]), document)];
}

export function checkWorkspace(workspace: Workspace): Problem[] {
  return distinctProblems(workspace.documents.flatMap((document) => checkDocument(workspace, document)));
}
