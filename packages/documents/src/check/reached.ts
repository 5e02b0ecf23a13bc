import type { Problem } from "@sluice/language";
import { connectionsOf, reachedFrom } from "../references/links";
import { type Document, documentId, type Runnable } from "../schema/document";
import { graphOf } from "../scope";
import { findDocument, perWorkspace, type Workspace } from "../workspace";
import { structureProblems } from "./structure";

/** The assets and connections that are named or implied. One that a parameter picks is checked when it is opened. */
function systemsAmong(workspace: Workspace, reached: readonly Document[]): Document[] {
  return reached.flatMap((document): readonly Document[] => {
    if (document.kind === "connection") return [document];
    if (document.kind !== "asset") return [];
    const connections = connectionsOf(workspace, document.name);
    return connections.length === 1 ? [document, ...connections] : [document];
  });
}

/**
 * The faults of structure that stand in a run's way. Of a flow that is read through a reference, only
 * the operators that are read count. A plan's steps are left to be asked one by one.
 */
export const problemsOnTheWay: (workspace: Workspace, root: Runnable) => readonly Problem[] = perWorkspace(
  (workspace, root: Runnable): readonly Problem[] => {
    if (root.kind === "plan") {
      const alarm = findDocument(workspace, "task", root.onFailure ?? "");
      return [...structureProblems(workspace, root), ...(alarm ? problemsOnTheWay(workspace, alarm) : [])];
    }
    const { graph, problems = [] } = graphOf(workspace, root) ?? {};
    const reached = reachedFrom(workspace, [root]).order;
    const flow =
      root.kind === "task" && root.type === "flow" ? findDocument(workspace, "flow", root.flow) : undefined;
    const whole = [root, ...(flow ? [flow] : []), ...systemsAmong(workspace, reached)];
    const documentsRead = new Set(graph?.nodes.map(({ at }) => at.document));
    const operatorsRead = new Set(graph?.nodes.map(({ at }) => `${at.document}:${at.operator}`));
    const partly = reached
      .filter((document) => documentsRead.has(documentId(document)))
      .flatMap((document) =>
        structureProblems(workspace, document).filter(
          ({ at }) => document.kind === "dataset" || operatorsRead.has(`${at?.document}:${at?.operator}`),
        ),
      );
    return [...whole.flatMap((document) => structureProblems(workspace, document)), ...partly, ...problems];
  },
);
