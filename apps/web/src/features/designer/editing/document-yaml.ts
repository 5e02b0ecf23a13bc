import { type Document, parseDocument, toYaml } from "@sluice/documents";

/** With its keys in the order that the server stores them in, however the forms added them. */
export function documentYaml(document: Document): string {
  const parsed = parseDocument(document);
  return toYaml([parsed.ok ? parsed.value : document]);
}
