import { LIMITS, MAX_PRECISION, parseExpression, within, type Expression } from "@sluice/language";
import { canFail } from "../dialect/failure";
import { isVolatile } from "../dialect/template";
import { functionNamed } from "../functions/catalogue";
import { signed } from "./arithmetic";
import { compileBinary } from "./binary";
import { compileCall } from "./call";
import { compileCast } from "./cast";
import { asBoolean, asNumber } from "./coerce";
import { matchingColumns } from "./columns";
import { numberConstant } from "./constants";
import type { Context, Node, Usage } from "./context";
import { constantOf, NULL_OPERAND, refuse, type Operand } from "./operand";
import { compileBetween, compileCase, compileIn, compileLike } from "./predicates";
import { columnOperand, compileColumn, compileParameter, compileString } from "./references";
import type { CompiledExpression, ExpressionScope, VisibleColumn } from "./scope";
import { BOOLEAN, STRING } from "./types";

/** Conditions that each refer to the next one twice would otherwise grow without bound. */
const MOST_NODES = LIMITS.expandedValueBytes;
/** The parser limits one text; this also limits conditions inserted into each other. */
const MOST_DEPTH = 3 * LIMITS.nesting;

/** Types an expression and writes its SQL. Throws a problem that points into the text. */
export function compileExpression<C extends VisibleColumn>(
  expression: string | Expression,
  scope: ExpressionScope<C>,
): CompiledExpression<C> {
  return compileAs(expression, scope, (operand) => operand);
}

export function compileCondition<C extends VisibleColumn>(
  expression: string | Expression,
  scope: ExpressionScope<C>,
): CompiledExpression<C> {
  return compileAs(expression, scope, (operand) => asBoolean(operand, "a condition", scope));
}

function compileAs<C extends VisibleColumn>(
  expression: string | Expression,
  scope: ExpressionScope<C>,
  finish: (operand: Operand) => Operand,
): CompiledExpression<C> {
  const { dialect, at, column, lookup } = scope;
  const usage: Usage = {
    columns: new Set(),
    parameters: new Set(),
    aggregated: false,
    windowed: false,
    nodes: 0,
  };
  const { sql, type, doubt, constant } = within(at ?? {}, () => {
    const tree = typeof expression === "string" ? parseExpression(expression) : expression;
    return finish(
      compileNode(tree, { dialect, at, column, lookup, scope, usage, depth: 0, compile: compileNode }),
    );
  });
  return {
    ...(type.kind === "NULL"
      ? { sql: dialect.literal(STRING, null), type: STRING, empty: true }
      : { sql, type }),
    ...(doubt && { doubt }),
    ...(constant && { constant }),
    columns: [...usage.columns] as C[],
    parameters: [...usage.parameters],
    aggregated: usage.aggregated,
    windowed: usage.windowed,
    mayFail: canFail(sql),
    volatile: isVolatile(sql),
  };
}

function compileNode(tree: Expression, outer: Context): Operand {
  if (++outer.usage.nodes > MOST_NODES || outer.depth > MOST_DEPTH) {
    const message = `This expression is too large, or nested deeper than the limit of ${LIMITS.nesting}.`;
    refuse(tree, "limit", message, "Compute parts of it as columns of their own.");
  }
  const at = { ...outer.at, span: outer.pinnedSpan ?? tree.span };
  return { ...operandOf(tree, { ...outer, at, depth: outer.depth + 1 }), span: tree.span };
}

function operandOf(tree: Expression, context: Context): Operand {
  const { dialect, scope } = context;
  switch (tree.kind) {
    case "null":
      return NULL_OPERAND;
    case "boolean":
      return constantOf(dialect, BOOLEAN, String(tree.value));
    case "number":
      return compileNumber(tree, "", context);
    case "string":
      return compileString(tree, context);
    case "column":
      return isBareCall(tree, context)
        ? compileCall({ kind: "call", name: tree.path[0]!.toUpperCase(), args: [], span: tree.span }, context)
        : compileColumn(tree, context);
    case "parameter":
      return compileParameter(tree, context);
    case "macroInput":
      if (scope.macroInput) return columnOperand(scope.macroInput, tree.span, context);
      return refuse(
        tree,
        "misplaced",
        "%MACRO_INPUT% stands for no column here.",
        "Use it in a rule that has match.",
      );
    case "negate":
      if (tree.operand.kind === "number") return compileNumber(tree.operand, "-", context);
      return signed(
        (sql) => `(- ${sql})`,
        asNumber(compileNode(tree.operand, context), "the - sign", context),
        context,
      );
    case "not":
      return {
        sql: `(NOT ${asBoolean(compileNode(tree.operand, context), "NOT", context).sql})`,
        type: BOOLEAN,
      };
    case "isNull":
      return { sql: `(${compileNode(tree.operand, context).sql} IS NULL)`, type: BOOLEAN };
    case "binary":
      return compileBinary(tree, context);
    case "in":
      return compileIn(tree, context);
    case "between":
      return compileBetween(tree, context);
    case "like":
      return compileLike(tree, context);
    case "case":
      return compileCase(tree, context);
    case "cast":
      return compileCast(compileNode(tree.operand, context), tree.type, tree.lenient, context);
    case "call":
      return compileCall(tree, context);
    case "pattern":
      return refuse(
        tree,
        "misplaced",
        "A `pattern` can only be given to a function such as MATCHES.",
        "A column's name goes in double quotes, and text in single quotes.",
      );
    case "interval":
      return refuse(
        tree,
        "misplaced",
        "An INTERVAL can only be added to or taken from a time.",
        "Write due + INTERVAL 1 DAY.",
      );
  }
}

/** `CURRENT_DATE` and its kin need no parentheses, unless a column has the name. */
function isBareCall({ path }: Node<"column">, { scope }: Context): boolean {
  return (
    path.length === 1 &&
    functionNamed(path[0]!)?.bare === true &&
    matchingColumns(scope.columns, path).length === 0
  );
}

function compileNumber(tree: Node<"number">, sign: "" | "-", { dialect }: Context): Operand {
  const number =
    numberConstant(dialect, sign + tree.text) ??
    refuse(
      tree,
      "too_many_digits",
      `${tree.text.slice(0, 50)} is too large: a number has at most ${MAX_PRECISION} digits.`,
      "Write it with an exponent, such as 1e40, for an approximate number.",
    );
  // Only a written number narrows the result's type. A parameter's value must not change it from run to run.
  return { ...number, wholeDigits: /^0*(\d*)/.exec(tree.text)![1]!.length || 1 };
}
