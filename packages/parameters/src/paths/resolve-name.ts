import { LIMITS } from "@sluice/language";
import type { NamePattern } from "../name-pattern";
import type { Lookup } from "../value";
import { Matcher } from "./matcher";
import { nameParts, refuseName } from "./pieces";

/** The names that a source's path or table name matches. */
export function resolveNamePattern(template: string, lookup: Lookup): NamePattern {
  const parts = nameParts(template, lookup);
  if (parts.pieces.length > LIMITS.nesting)
    refuseName(`The name has more parts than the limit of ${LIMITS.nesting}: ${parts.text.slice(0, 80)}…`);
  const matcher = new Matcher(parts);
  return {
    text: parts.text,
    exact: parts.pieces.every(({ kind }) => kind === "literal") ? parts.text : undefined,
    prefix: matcher.prefix(),
    mayContain: (folder) => matcher.mayContain(folder),
    match: (name) => matcher.match(name),
  };
}

/** The one name that a target's path or table name, or a schema, stands for. */
export function resolveName(template: string, lookup: Lookup): string {
  const { pieces, captures, text } = nameParts(template, lookup, { wantsOne: true });
  const several = pieces.find(({ kind }) => kind !== "literal");
  if (several) {
    const what =
      "value" in several ? `the ${several.value.type} ${several.value.declaration.name}` : several.text;
    const hint =
      several.kind === "range"
        ? "Give it just the one period that its format spells, or use a DATE or TIMESTAMP parameter here."
        : undefined;
    refuseName(`${text} must be one name, but ${what} can match several.`, hint);
  }
  const ending = captures.at(-1);
  if (ending?.last === pieces.length && pieces.at(-1)?.text === "" && text.endsWith("/"))
    refuseName(`${ending.name} is empty, which leaves the folder ${text} where a name should be.`);
  return text;
}
