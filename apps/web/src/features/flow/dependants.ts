import {
  checkDocument,
  documentId,
  expandFlow,
  findDocument,
  type FlowDocument,
  withDependants,
  type Workspace,
} from "@sluice/documents";
import type { Problem } from "@sluice/language";
import { resolveDraft } from "@/features/parameters/references";
import { parseDocumentId } from "@/lib/routes";

/** Sources of `reader` that name an operator which `flow` no longer has. */
function brokenReferences(workspace: Workspace, reader: FlowDocument, flow: FlowDocument): Problem[] {
  return expandFlow(workspace, reader).problems.filter(({ at }) => {
    const source =
      at?.document === documentId(reader) &&
      at.path?.[2] === "operator" &&
      reader.operators[Number(at.path[1])];
    return source && source.type === "source" && source.flow === flow.name;
  });
}

/** What, in this flow, keeps others from running: a conflict in a plan or schedule, or a reference that is cut off. */
export function dependantProblems(workspace: Workspace, flow: FlowDocument): Problem[] {
  const names = new Set(resolveDraft(workspace, flow).parameters.map(({ name }) => name));
  return withDependants(workspace, [documentId(flow)]).flatMap((id) => {
    const { kind, name } = parseDocumentId(id)!;
    const document = findDocument(workspace, kind, name);
    if (document?.kind === "flow") return brokenReferences(workspace, document, flow);
    if (document?.kind !== "plan" && document?.kind !== "schedule") return [];
    return checkDocument(workspace, document)
      .filter(({ code, at }) => code === "conflict" && names.has(at?.parameter ?? ""))
      .map((problem) => ({
        ...problem,
        at: { document: id, step: kind === "plan" ? problem.at?.step : undefined },
      }));
  });
}
