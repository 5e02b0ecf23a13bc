import { typeName } from "./data-type";
import { BINDING, OPERATOR_BINDING } from "./expression-parser";
import { KEYWORDS } from "./expression-tokens";
import type { Call, Expression, FrameBound, Ordering, Window } from "./expression-tree";
import { escapeTemplate } from "./template";

const NEEDS_QUOTES = new Set([...KEYWORDS, "CURRENT_DATE", "CURRENT_TIMESTAMP", "INTERVAL"]);

/** A column's name as an expression spells it. */
export function printName(name: string): string {
  const plain = /^[A-Za-z_]\w*$/.test(name) && !NEEDS_QUOTES.has(name.toUpperCase());
  return plain ? name : `"${name.replaceAll('"', '""')}"`;
}

function quoted(text: string): string {
  return escapeTemplate(text).replaceAll("'", "''");
}

/** The literal that stands for exactly this text. */
export function printText(text: string): string {
  return `'${quoted(text)}'`;
}

function bindingOf(tree: Expression): number {
  if (tree.kind === "binary") return OPERATOR_BINDING[tree.operator];
  if (tree.kind === "not") return BINDING.not;
  if (tree.kind === "negate") return BINDING.sign;
  return ["isNull", "in", "between", "like"].includes(tree.kind) ? BINDING.comparison : BINDING.atom;
}

function operand(tree: Expression, least: number): string {
  return bindingOf(tree) < least ? `(${printExpression(tree)})` : printExpression(tree);
}

const side = (tree: Expression): string => operand(tree, BINDING.concat);
const list = (trees: readonly Expression[]): string => trees.map(printExpression).join(", ");
const words = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

function orderings(all: readonly Ordering[] = []): string {
  const each = all.map(({ by, descending, nulls }) =>
    words(printExpression(by), descending && "DESC", nulls && `NULLS ${nulls.toUpperCase()}`),
  );
  return each.length > 0 ? `ORDER BY ${each.join(", ")}` : "";
}

function bound(rows: FrameBound, edge: string): string {
  if (rows === "unbounded") return `UNBOUNDED ${edge}`;
  return rows === 0 ? "CURRENT ROW" : `${Math.abs(rows)} ${rows < 0 ? "PRECEDING" : "FOLLOWING"}`;
}

function window({ partitionBy, orderBy, frame }: Window): string {
  return words(
    partitionBy.length > 0 && `PARTITION BY ${list(partitionBy)}`,
    orderings(orderBy),
    frame && `${frame.unit} BETWEEN ${bound(frame.from, "PRECEDING")} AND ${bound(frame.to, "FOLLOWING")}`,
  );
}

function call({ name, args, distinct, orderBy, filter, over }: Call): string {
  const inside = words(distinct && "DISTINCT", list(args) || (name === "COUNT" && "*"), orderings(orderBy));
  return words(
    `${name}(${inside})`,
    filter && `FILTER (WHERE ${printExpression(filter)})`,
    over && `OVER (${window(over)})`,
  );
}

export function printExpression(tree: Expression): string {
  switch (tree.kind) {
    case "null":
      return "NULL";
    case "boolean":
      return tree.value ? "TRUE" : "FALSE";
    case "number":
    case "pattern":
      return tree.text;
    case "string":
      return `'${tree.parts.map((part) => (part.kind === "text" ? quoted(part.text) : `\${${part.name}}`)).join("")}'`;
    case "column":
      return tree.path.map(printName).join(".");
    case "parameter":
      return `\${${tree.name}}`;
    case "macroInput":
      return "%MACRO_INPUT%";
    case "negate":
      return `-${operand(tree.operand, BINDING.atom)}`;
    case "not":
      return `NOT ${operand(tree.operand, BINDING.not)}`;
    case "isNull":
      return `${side(tree.operand)} IS NULL`;
    case "binary": {
      const binding = OPERATOR_BINDING[tree.operator];
      return `${operand(tree.left, binding)} ${tree.operator} ${operand(tree.right, binding + 1)}`;
    }
    case "in":
      return `${side(tree.operand)} IN (${list(tree.list)})`;
    case "between":
      return `${side(tree.operand)} BETWEEN ${side(tree.low)} AND ${side(tree.high)}`;
    case "like":
      return words(
        side(tree.operand),
        tree.ignoreCase ? "ILIKE" : "LIKE",
        side(tree.pattern),
        tree.escape && `ESCAPE ${side(tree.escape)}`,
      );
    case "case":
      return words(
        "CASE",
        tree.operand && printExpression(tree.operand),
        ...tree.branches.map(
          ({ when, result }) => `WHEN ${printExpression(when)} THEN ${printExpression(result)}`,
        ),
        tree.otherwise && `ELSE ${printExpression(tree.otherwise)}`,
        "END",
      );
    case "cast":
      return `${tree.lenient ? "TRY_CAST" : "CAST"}(${printExpression(tree.operand)} AS ${typeName(tree.type)})`;
    case "interval":
      return `INTERVAL (${printExpression(tree.amount)}) ${tree.unit.toUpperCase()}`;
    case "call":
      return call(tree);
  }
}
