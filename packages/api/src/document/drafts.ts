import {
  type Document,
  documentId,
  type DocumentKind,
  parseDocument,
  type Workspace,
} from "@sluice/documents";
import { fail, LIMITS, unwrap } from "@sluice/language";
import * as z from "zod";
import { type MemberContext, requireRole } from "../access/authorize";

/** Parsed by `acceptDocument`, which explains mistakes better than the input's own check would. */
export const documentInput = z.unknown() as z.ZodType<Document, Document>;

/** Assets and connections decide where secrets are sent. */
export function requireEditable(context: MemberContext, kind: DocumentKind): void {
  const sensitive = kind === "asset" || kind === "connection";
  requireRole(context, sensitive ? "admin" : "editor", `change a ${kind}`.replace("a asset", "an asset"));
}

/** A document from a client, if it fits the schema and this member may write it. Its references may be broken. */
export function acceptDocument(context: MemberContext, given: unknown): Document {
  if (Buffer.byteLength(JSON.stringify(given ?? null)) > LIMITS.documentBytes) {
    fail({ code: "too_large", message: `A document can be at most ${LIMITS.documentBytes / 2 ** 20} MB.` });
  }
  const document = unwrap(parseDocument(given));
  if (document.kind === "environment") {
    return fail({
      code: "invalid_document",
      message: "On a server, environment parameters are not documents.",
      hint: "Save them under Environment parameters.",
    });
  }
  requireEditable(context, document.kind);
  return document;
}

export function withDocuments(
  { documents, environment }: Workspace,
  added: readonly Document[],
  removed: readonly Pick<Document, "kind" | "name">[] = [],
): Workspace {
  const gone = new Set([...added, ...removed].map(documentId));
  return { documents: [...documents.filter((each) => !gone.has(documentId(each))), ...added], environment };
}

/** Unsaved documents that stand in for the stored ones while a question is answered. */
export const draftsInput = { drafts: z.array(documentInput).max(100).optional() };

export function withDrafts(
  context: MemberContext,
  workspace: Workspace,
  drafts: readonly unknown[] = [],
): Workspace {
  if (drafts.length === 0) return workspace;
  return withDocuments(
    workspace,
    drafts.map((draft) => acceptDocument(context, draft)),
  );
}
