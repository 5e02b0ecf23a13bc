import { fail, ProblemError } from "@sluice/language";
import type { Scope } from "@sluice/parameters";
import type { FlowGraph } from "./flow-graph";
import { type Expansion, expandFlow } from "./flow/expand";
import { ROOT_FRAME, storedLayers, usesIn } from "./flow/frames";
import { lowerLoad } from "./flow/load";
import { placeIn } from "./parse-document";
import { fieldsOf } from "./references/fields";
import { type DocumentOf, documentId } from "./schema/document";
import type { TaskDocument } from "./schema/task";
import { findDocument, getDocument, getRunnable, perWorkspace, type Workspace } from "./workspace";

/** A document that can have parameters. */
export type Scoped = DocumentOf<"dataset" | "flow" | "task" | "plan">;

function ownScope({ environment }: Workspace, owner: DocumentOf<"dataset" | "task" | "plan">): Scope {
  const document = documentId(owner);
  const frame = {
    id: ROOT_FRAME,
    owner: { scope: owner.kind, document },
    at: { document, path: ["parameters"] },
    declarations: ("parameters" in owner && owner.parameters) || [],
    sees: [],
    inherited: false,
    layers: [],
  };
  const uses = usesIn(fieldsOf(owner), ROOT_FRAME, { document })
    .filter(({ name }) => owner.kind !== "plan" || !name.startsWith("steps."))
    .map((use) => ({ ...use, at: { ...use.at, ...placeIn(owner, use.at.path ?? []) } }));
  return { frames: [frame], environment, uses, layers: [] };
}

function taskScope(workspace: Workspace, task: TaskDocument): Scope {
  const own = ownScope(workspace, task);
  const layers = storedLayers("task", task.values, { document: documentId(task), path: ["values"] });
  if (task.type === "http") {
    // The path that is polled can also name the outputs of the first reply.
    const uses = own.uses.filter(
      ({ name, at }) => at.path?.join(".") !== "poll.path" || !Object.hasOwn(task.outputs ?? {}, name),
    );
    return { ...own, uses, layers };
  }
  if (task.type !== "flow") return { ...own, layers };
  const flow = findDocument(workspace, "flow", task.flow);
  if (!flow) return own;
  const { scope } = expandFlow(workspace, flow);
  return { ...scope, uses: [...scope.uses, ...own.uses], layers: [...scope.layers, ...layers] };
}

/** A document's declarations, uses and stored layers. The document need not be saved, whole or correct. */
export const documentScope = perWorkspace((workspace, document: Scoped): Scope => {
  if (document.kind === "flow") return expandFlow(workspace, document).scope;
  return document.kind === "task" ? taskScope(workspace, document) : ownScope(workspace, document);
});

export function scopeOf(workspace: Workspace, target: string): Scope {
  return documentScope(workspace, getRunnable(workspace, target));
}

/** The operators that a document runs, if it is of a kind that has any. */
export function graphOf(workspace: Workspace, document: Scoped): Omit<Expansion, "scope"> | undefined {
  if (document.kind === "flow") return expandFlow(workspace, document);
  if (document.kind === "dataset") {
    const { kind: _kind, folder: _folder, ...keys } = document;
    const at = { document: documentId(document), path: [] };
    const node = {
      id: document.name,
      operator: { ...keys, type: "source" as const },
      frame: ROOT_FRAME,
      at,
      inherited: false,
    };
    return { graph: { name: document.name, nodes: [node] }, problems: [] };
  }
  if (document.kind === "plan") return undefined;
  if (document.type === "load") return { graph: lowerLoad(document), problems: [] };
  const flow = document.type === "flow" ? findDocument(workspace, "flow", document.flow) : undefined;
  return flow && expandFlow(workspace, flow);
}

/** A flow, a flow task or a load, ready to resolve and compile. Given a dataset, a graph of its one source. */
export function flowOf(workspace: Workspace, target: string | Scoped): { graph: FlowGraph; scope: Scope } {
  const document = typeof target === "string" ? getRunnable(workspace, target) : target;
  if (document.kind === "task" && document.type === "flow") getDocument(workspace, "flow", document.flow);
  const found = graphOf(workspace, document);
  if (!found)
    return fail({ code: "not_a_flow", message: `The ${document.kind} ${document.name} has no operators.` });
  if (found.problems.length > 0) throw new ProblemError(found.problems);
  return { graph: found.graph, scope: documentScope(workspace, document) };
}
