import { Document, isScalar, visit } from "yaml";
import type { ProjectDocument } from "../schema/document";

/** Control characters and odd spacing survive only as escapes in double quotes. */
function needsEscapes(text: string): boolean {
  return text === "<<" || /^\s|[^\S\n]$|[^\S\n]\n|\n\n$|[^\S\n ]|[^\P{C}\n]/u.test(text);
}

function write(document: ProjectDocument): string {
  const yaml = new Document(document, { aliasDuplicateObjects: false });
  visit(yaml, {
    Scalar(key, node) {
      if (typeof node.value !== "string") return;
      if (needsEscapes(node.value) || (key === "key" && node.value.includes("\n")))
        node.type = "QUOTE_DOUBLE";
    },
    Seq(_key, node) {
      node.flow = node.items.every((item) => isScalar(item) && /^[\w .*-]{1,30}$/.test(String(item.value)));
    },
  });
  return yaml.toString({
    lineWidth: 0,
    doubleQuotedAsJSON: true,
    flowCollectionPadding: false,
    blockQuote: "literal",
  });
}

/** One file's text, which `parseYaml` reads back as the same documents. */
export function toYaml(documents: readonly ProjectDocument[]): string {
  return documents.map(write).join("---\n");
}
