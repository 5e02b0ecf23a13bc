import { compileRegex, escapeRegex, patternToRegex, within, type Expression } from "@sluice/language";
import { spell } from "@sluice/parameters";
import type { Context } from "./context";
import { constantOf, refuse, type Operand } from "./operand";
import { valueOf } from "./references";
import { STRING } from "./types";

/** Private-use characters stand for parameters while the text around them is read, so that values stay literal. */
const FIRST_STAND_IN = 0xf_0000;
const STAND_IN = /[\u{f0000}-\u{ffffd}]/gu;

/**
 * A pattern argument, whose constant is its RE2 source. Written text is a PATTERN's three spellings,
 * or with `kind` regex a regular expression. A parameter is a pattern only if that is its type.
 */
export function compilePattern(tree: Expression, kind: "pattern" | "regex", context: Context): Operand {
  const source = within({ span: tree.span }, () => {
    const regex = sourceOf(tree, kind, context);
    compileRegex(regex);
    return regex;
  });
  const { dialect } = context;
  return {
    ...constantOf(dialect, STRING, source),
    sql: dialect.literal(STRING, dialect.regex(source)),
    span: tree.span,
  };
}

function sourceOf(tree: Expression, kind: "pattern" | "regex", context: Context): string {
  if (tree.kind === "pattern") return patternToRegex(tree.text);
  if (tree.kind === "parameter") {
    const value = valueOf(tree.name, tree.span, context);
    return value.type === "PATTERN" ? patternToRegex(value.text ?? "") : escapeRegex(spell(value));
  }
  if (tree.kind !== "string") {
    const hint = "Write it out or use a PATTERN parameter. To look for a column's text, use CONTAINS.";
    refuse(tree, "not_constant", "A pattern must be known before the run.", hint);
  }
  const inserted: string[] = [];
  const written = tree.parts.map((part) => {
    if (part.kind === "text") return part.text;
    inserted.push(sourceOf({ kind: "parameter", name: part.name, span: part.span }, kind, context));
    return String.fromCodePoint(FIRST_STAND_IN + inserted.length - 1);
  });
  const source = kind === "regex" ? written.join("") : patternToRegex(written.join(""));
  return source.replace(STAND_IN, (standIn: string, offset: number) => {
    const value = inserted[standIn.codePointAt(0)! - FIRST_STAND_IN];
    if (value === undefined) return standIn;
    const inClass = /\[[^\]]*$/.test(source.slice(0, offset).replace(/\\./gs, ""));
    return inClass ? value.replaceAll("-", "\\-") : `(?:${value})`;
  });
}

export function requireGroup(pattern: Operand, group: number, where: Operand): void {
  const groups = Math.min(9, compileRegex(pattern.constant!.text!).groupCount);
  if (group < 0 || group > groups) {
    const hint = "Groups are in parentheses and count from 1 to at most 9. Group 0 is the whole match.";
    refuse(where, "bad_value", `The pattern has no group ${group}.`, hint);
  }
}
