import type { BinaryOperator, Expression } from "@sluice/language";
import { calculate, divide, remainder } from "./arithmetic";
import { asText } from "./coerce";
import type { Context, Node } from "./context";
import { operandDigits, refuse, type Operand } from "./operand";
import { compare, compileLogic } from "./predicates";
import { shift, timeArithmetic } from "./time-arithmetic";
import { STRING } from "./types";

interface Term {
  readonly operator: BinaryOperator;
  readonly tree: Expression;
}

export function compileBinary(tree: Node<"binary">, context: Context): Operand {
  const { operator } = tree;
  if (operator === "AND" || operator === "OR") return compileLogic(tree, operator, context);
  if (operator === "+" || operator === "-") return compileSum(chainOf(tree, ["+", "-"]), context);
  if (operator === "||") {
    const texts = chainOf(tree, ["||"]).map(
      (term) => asText(context.compile(term.tree, context), "the || operator", context).sql,
    );
    return { sql: inHalves(texts, (left, right) => `(${left} || ${right})`), type: STRING };
  }
  const [left, right] = [context.compile(tree.left, context), context.compile(tree.right, context)];
  if (operator === "*") return calculate(operator, left, right, context);
  if (operator === "/") return divide(left, right, context);
  return operator === "%" ? remainder(left, right, context) : compare(operator, left, right, context);
}

/** The terms of `a + b - c`, from left to right. The first has the first of `operators`. */
function chainOf(tree: Expression, operators: readonly BinaryOperator[]): Term[] {
  const terms: Term[] = [];
  let rest = tree;
  for (; rest.kind === "binary" && operators.includes(rest.operator); rest = rest.left)
    terms.push({ operator: rest.operator, tree: rest.right });
  return [{ operator: operators[0]!, tree: rest }, ...terms.toReversed()];
}

/** Combining halves keeps a sum of hundreds of columns shallow, and its type narrow. */
function inHalves<T>(items: readonly T[], combine: (left: T, right: T) => T): T {
  if (items.length === 1) return items[0]!;
  const middle = Math.ceil(items.length / 2);
  return combine(inHalves(items.slice(0, middle), combine), inHalves(items.slice(middle), combine));
}

function compileSum(written: readonly Term[], context: Context): Operand {
  const [first, second] = written as [Term, Term];
  const leadsWithInterval = first.tree.kind === "interval" && second.operator === "+";
  const terms = (leadsWithInterval ? [second, first, ...written.slice(2)] : written).map(
    ({ operator, tree }) => ({
      operator: operator as "+" | "-",
      unit: tree.kind === "interval" ? tree.unit : undefined,
      operand: context.compile(tree.kind === "interval" ? tree.amount : tree, context),
    }),
  );
  if (terms[0]!.unit)
    refuse(
      first.tree,
      "misplaced",
      "An INTERVAL needs a time to be added to.",
      "Write due + INTERVAL 1 DAY.",
    );
  // Exact numbers give the same sum in any order.
  if (terms.every(({ unit, operand }) => !unit && operandDigits(operand))) {
    return inHalves(terms, (left, right) => ({
      ...left,
      operand: calculate(left.operator === right.operator ? "+" : "-", left.operand, right.operand, context),
    })).operand;
  }
  return terms.slice(1).reduce((sum, { operator, unit, operand }) => {
    if (unit) return shift(sum, operand, unit, operator === "+" ? 1 : -1, context);
    const time = timeArithmetic(operator, sum, operand, context);
    if (time) return time;
    const result = calculate(operator, sum, operand, context);
    // A column without values, or one not yet read, may be of dates, so the sum must stay usable as one.
    return [sum, operand].some(({ type, empty }) => empty || type.kind === "NULL")
      ? { ...result, empty: true }
      : result;
  }, terms[0]!.operand);
}
