import { escapeTemplate } from "@sluice/language";
import type { NamePattern } from "../name-pattern";
import type { SqlPart, WrittenText } from "../sql-parts";
import type { Value } from "../value";
import { resolveNamePattern } from "./resolve-name";

function writtenAs(part: SqlPart, path: string): WrittenText | undefined {
  if (part.kind === "code") return undefined;
  if (part.kind !== "value") return part.text === path ? part.written : undefined;
  const { text, declaration } = part.value;
  if (text !== path) return undefined;
  return { template: `\${${declaration.name}}`, values: [[declaration.name, part.value]] };
}

/** The files that a table of a query names. Values in its path mean what they mean in any other path. */
export function resolveQueryPath(path: string, query: readonly SqlPart[]): NamePattern {
  const [written] = query.flatMap((part) => writtenAs(part, path) ?? []);
  const values = new Map(written?.values);
  return resolveNamePattern(written?.template ?? escapeTemplate(path), (name) => values.get(name) as Value);
}
