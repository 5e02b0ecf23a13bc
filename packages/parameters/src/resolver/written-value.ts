import {
  childrenOf,
  escapePattern,
  escapeRegex,
  expressionReferences,
  fail,
  isoDate,
  LIMITS,
  parseExpression,
  parseTemplate,
  patternKind,
  soleReference,
  sqlReferences,
  type Expression,
  type Reference,
} from "@sluice/language";
import type { Declaration } from "../declaration";
import { expandText, tooLongExpanded } from "../expand-text";
import { convertChoice } from "../parse-value";
import type { Moment } from "../scope";
import { familyOf, isCode, typeOf } from "../types/catalogue";
import { timeOf } from "../types/times";
import { entityQuery, textValue, type Lookup, type Value } from "../value";

/** The references in a value that is written in a document. */
export function valueReferences(declaration: Declaration, text: string): Reference[] {
  if (!text.includes("$")) return [];
  const type = typeOf(declaration);
  if (type === "CONDITION") return expressionReferences(text);
  if (isCode(type, text)) return sqlReferences(text);
  return parseTemplate(text).filter((part) => part.kind === "reference");
}

/** What is put into a pattern matches itself, unless it is the whole value and a PATTERN too. */
function expandPattern(template: string, lookup: Lookup): string {
  const kind = patternKind(template);
  if (kind !== "literal") return expandText(template, lookup, kind === "regex" ? escapeRegex : escapePattern);
  const text = expandText(template, lookup);
  const sole = soleReference(template);
  const isMeant = patternKind(text) === "literal" || (sole !== undefined && lookup(sole).type === "PATTERN");
  return isMeant ? text : `/${escapeRegex(text)}/`;
}

/** A time that is put into another is ISO, whatever its format, and a DATE takes only its day. */
function expandTime(declaration: Declaration, template: string, lookup: Lookup, moment: Moment): string {
  const timezone = declaration.timezone ?? moment.timezone;
  return expandText(template, lookup, (spelled, value) => {
    if (value.text === null || familyOf(value.declaration) !== "time") return spelled;
    const wantsDay = declaration.type === "DATE";
    return wantsDay ? isoDate(timeOf(value.text, { ...declaration, timezone }).wall) : value.text;
  });
}

function expandedValue(
  declaration: Declaration,
  text: string,
  references: ReadonlyMap<string, Value>,
  moment: Moment,
): Value {
  const type = typeOf(declaration);
  if (isCode(type, text)) return { ...convertChoice(declaration, text, moment), references };

  const lookup: Lookup = (name) => references.get(name) as Value;
  const family = familyOf(declaration);
  const expanded =
    family === "pattern"
      ? expandPattern(text, lookup)
      : family === "time" || family === "range"
        ? expandTime(declaration, text, lookup, moment)
        : expandText(text, lookup);
  const free = declaration.choices?.includes(text) ? { ...declaration, choices: undefined } : declaration;
  const value = convertChoice(free, expanded, moment);
  if (type !== "ENTITY") return value;
  if (entityQuery(value) === undefined) return { ...value, template: text, references };
  const query = references.get(soleReference(text) ?? "");
  if (query?.type === "ENTITY") return { ...value, references: query.references };
  const message = `${declaration.name} would become a query through a reference, and a value is only ever data.`;
  return fail({ code: "bad_value", message });
}

/** The value of a text from a document, given the values of its references. */
export function writtenValue(
  declaration: Declaration,
  text: string,
  references: ReadonlyMap<string, Value>,
  moment: Moment,
): Value {
  if (!text.includes("$")) return convertChoice(declaration, text, moment);
  const value = expandedValue(declaration, text, references, moment);
  const drifts = [...references.values()].some(({ standing }) => standing !== undefined);
  const code = isCode(value.type, text);
  if (!drifts && (references.size === 0 || !code)) return value;
  let standing = "";
  let end = 0;
  for (const { name, span } of valueReferences(declaration, text)) {
    // Code keeps its references, and the flow's own are compared under their own names.
    if (code && !/^(plan|steps)\./.test(name)) continue;
    const other = references.get(name);
    standing += text.slice(end, span.start) + (other?.standing ?? other?.text ?? "");
    end = span.end;
    if (standing.length > LIMITS.expandedValueBytes) tooLongExpanded(`the value of ${declaration.name}`);
  }
  return { ...value, standing: standing + text.slice(end) };
}

/** The value of a text from outside, in which nothing is a reference. */
export function outsideValue(declaration: Declaration, text: string, moment: Moment): Value {
  const value = convertChoice(declaration, text, moment);
  if (value.type !== "CONDITION" || !text.includes("$")) return value;
  const nodes: Expression[] = [parseExpression(text)];
  for (const node of nodes) {
    if (node.kind === "parameter") {
      fail({
        code: "bad_value",
        message: `${declaration.name} refers to ${node.name}, but only values written in documents can refer to parameters.`,
        hint: `Write the value of ${node.name} in the condition itself.`,
      });
    }
    nodes.push(...childrenOf(node));
  }
  // The rest are inside quoted strings, where each stands for its own spelling.
  const spellings = expressionReferences(text).map(
    ({ name }) => [name, textValue(`\${${name}}`, name)] as const,
  );
  return { ...value, references: new Map(spellings) };
}
