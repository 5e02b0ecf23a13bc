import { remembered } from "../collections";
import type { Document } from "../schema/document";
import type { Workspace } from "../workspace";
import { snapshotAround } from "./links";

const spelled = remembered((environment: Workspace["environment"]): string => JSON.stringify(environment));

function isSame(one: Workspace, other: Workspace): boolean {
  return (
    one.documents.length === other.documents.length &&
    one.documents.every((document, index) => document === other.documents[index]) &&
    spelled(one.environment) === spelled(other.environment)
  );
}

/** Keeps a document's result while all that it can reach stays the same, so one edit redoes little of a large workspace. */
export function acrossEdits<Result>(
  compute: (workspace: Workspace, document: Document) => Result,
): (workspace: Workspace, document: Document) => Result {
  const results = new WeakMap<Document, { readonly reach: Workspace; readonly result: Result }>();
  return (workspace, document) => {
    const [reach, known] = [snapshotAround(workspace, document), results.get(document)];
    if (known && (known.reach === reach || isSame(known.reach, reach))) return known.result;
    const result = compute(workspace, document);
    results.set(document, { reach, result });
    return result;
  };
}
