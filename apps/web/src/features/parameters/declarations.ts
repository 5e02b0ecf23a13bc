import type { Scoped } from "@sluice/documents";
import type { Declaration } from "@sluice/parameters";

/** A flow task only gives values to its flow's parameters. */
export function canDeclare(document: Scoped): boolean {
  return document.kind !== "task" || document.type !== "flow";
}

export function declarationsOf(document: Scoped): readonly Declaration[] {
  return ("parameters" in document && document.parameters) || [];
}

/** Replaces the document's own declaration of that name, or adds it. */
export function withDeclaration<Document extends Scoped>(
  document: Document,
  declaration: Declaration,
): Document {
  const own = declarationsOf(document);
  const index = own.findIndex(({ name }) => name === declaration.name);
  return { ...document, parameters: index < 0 ? [...own, declaration] : own.with(index, declaration) };
}
