import { didYouMean, fail } from "@sluice/language";
import type { EnvironmentParameter } from "@sluice/parameters";
import {
  type Document,
  documentId,
  type DocumentKind,
  type DocumentOf,
  type Runnable,
} from "./schema/document";

/** Documents and environment parameters, from a project folder, the database or a run's snapshot. Plain JSON. */
export interface Workspace {
  readonly documents: readonly Document[];
  readonly environment: readonly EnvironmentParameter[];
}

const indexes = new WeakMap<readonly Document[], ReadonlyMap<string, Document>>();

export function findDocument<Kind extends DocumentKind>(
  { documents }: Workspace,
  kind: Kind,
  name: string,
): DocumentOf<Kind> | undefined {
  let index = indexes.get(documents);
  if (!index) indexes.set(documents, (index = new Map(documents.map((each) => [documentId(each), each]))));
  return index.get(documentId({ kind, name })) as DocumentOf<Kind> | undefined;
}

function firstOf(workspace: Workspace, kinds: readonly DocumentKind[], name: string, what: string): Document {
  for (const kind of kinds) {
    const found = findDocument(workspace, kind, name);
    if (found) return found;
  }
  const known = workspace.documents.filter((each) => kinds.includes(each.kind)).map((each) => each.name);
  return fail({
    code: "unknown_document",
    message: `No ${what} is named ${name}.`,
    hint: didYouMean(name, known),
  });
}

export function getDocument<Kind extends DocumentKind>(
  workspace: Workspace,
  kind: Kind,
  name: string,
): DocumentOf<Kind> {
  return firstOf(workspace, [kind], name, kind) as DocumentOf<Kind>;
}

export function getRunnable(workspace: Workspace, name: string): Runnable {
  return firstOf(workspace, ["flow", "task", "plan"], name, "flow, task or plan") as Runnable;
}
