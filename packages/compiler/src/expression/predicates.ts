import type { Expression } from "@sluice/language";
import { canFail } from "../dialect/failure";
import { primitive, share } from "../dialect/template";
import { allComparable, asBoolean, asText, comparable, doubtOf, unified } from "./coerce";
import type { Context, Node } from "./context";
import { NULL_OPERAND, refuse, requireOrderable, type Operand } from "./operand";
import type { Site } from "./scope";
import { BOOLEAN } from "./types";

export function compare(operator: string, a: Operand, b: Operand, site: Site): Operand {
  if (operator !== "=" && operator !== "<>") [a, b].forEach(requireOrderable);
  const [left, right] = comparable(a, b, site);
  return { sql: `(${left.sql} ${operator} ${right.sql})`, type: BOOLEAN };
}

function termsOf(tree: Expression, operator: "AND" | "OR"): Expression[] {
  const terms: Expression[] = [];
  const pending = [tree];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.kind === "binary" && next.operator === operator) pending.push(next.right, next.left);
    else terms.push(next);
  }
  return terms;
}

/** A term that can fail is evaluated only if those before it leave the answer open: `n <> 0 AND 8 / n > 1`. */
export function compileLogic(tree: Expression, operator: "AND" | "OR", context: Context): Operand {
  const terms = termsOf(tree, operator).map((term, index) => {
    const operand = context.compile(term, index === 0 ? context : { ...context, conditional: true });
    return asBoolean(operand, `the ${operator} operator`, context).sql;
  });
  const settled = operator === "AND" ? "FALSE" : "TRUE";
  const joined = (some: readonly string[]): string => {
    if (some.length === 1) return some[0]!;
    const risky = some.findIndex((term, index) => index > 0 && canFail(term));
    if (risky < 0) return `(${some.join(` ${operator} `)})`;
    // Halving keeps a long chain of such terms shallow.
    const cut = Math.max(risky, some.slice(0, risky).some(canFail) ? some.length >> 1 : 0);
    const rest = joined(some.slice(cut));
    const guarded = (first: string): string =>
      `(${first} ${operator} CASE WHEN ${first} = ${settled} THEN ${settled} ELSE ${rest} END)`;
    const first = joined(some.slice(0, cut));
    return share(context.dialect, [first], guarded);
  };
  return { sql: joined(terms), type: BOOLEAN };
}

export function compileIn({ operand, list }: Node<"in">, context: Context): Operand {
  const operands = [operand, ...list].map((tree) => context.compile(tree, context));
  const [value, ...members] = allComparable(operands, context).map(({ sql }) => sql);
  return { sql: `(${value} IN (${members.join(", ")}))`, type: BOOLEAN };
}

export function compileBetween(tree: Node<"between">, context: Context): Operand {
  const operands = [tree.operand, tree.low, tree.high].map((each) => context.compile(each, context));
  operands.forEach(requireOrderable);
  const [value, low, high] = allComparable(operands, context).map(({ sql }) => sql);
  // The engines copy the value into two comparisons.
  return {
    sql: share(context.dialect, [value!], (shared) => `(${shared} BETWEEN ${low} AND ${high})`),
    type: BOOLEAN,
  };
}

export function compileLike(
  { operand, pattern, escape, ignoreCase }: Node<"like">,
  context: Context,
): Operand {
  const text = (tree: Expression): Operand => asText(context.compile(tree, context), "LIKE", context);
  const folded = (tree: Expression): string => (ignoreCase ? `lower(${text(tree).sql})` : text(tree).sql);
  if (!escape)
    return { sql: primitive(context.dialect, "like", folded(operand), folded(pattern)), type: BOOLEAN };
  const character = text(escape).constant?.text;
  if (character?.length !== 1)
    refuse(escape, "bad_value", "ESCAPE needs one character.", "Write ESCAPE '!'.");
  const escapeSql = context.dialect.quoteText(ignoreCase ? character.toLowerCase() : character);
  return { sql: `(${folded(operand)} LIKE ${folded(pattern)} ESCAPE ${escapeSql})`, type: BOOLEAN };
}

/** The result of the first test that holds. `results` has one more at its end, for when none does. */
export function choose(
  tests: (pick: (tests: readonly string[]) => string) => string,
  results: readonly Operand[],
  site: Site,
): Operand {
  const values = unified(results, site);
  const sql = tests((conditions) => {
    const branches = conditions.map((condition, index) => `WHEN ${condition} THEN ${values[index]!.sql}`);
    return `CASE ${branches.join(" ")} ELSE ${values.at(-1)!.sql} END`;
  });
  return { sql, type: values[0]!.type, ...doubtOf(values) };
}

/** Chooses the result whose candidate equals the subject by `operator`. */
export function chooseByValue(
  [subject, ...candidates]: readonly Operand[],
  operator: "=" | "IS NOT DISTINCT FROM",
  results: readonly Operand[],
  site: Site,
): Operand {
  const [value, ...others] = allComparable([subject!, ...candidates], site);
  return choose(
    (pick) =>
      share(site.dialect, [value.sql], (shared) =>
        pick(others.map(({ sql }) => `${shared} ${operator} ${sql}`)),
      ),
    results,
    site,
  );
}

export function compileCase({ operand, branches, otherwise }: Node<"case">, outer: Context): Operand {
  const context = { ...outer, conditional: true };
  const subject = operand && context.compile(operand, outer);
  const tests = branches.map(({ when }) => context.compile(when, context));
  const results = branches.map(({ result }) => context.compile(result, context));
  results.push(otherwise ? context.compile(otherwise, context) : NULL_OPERAND);
  if (subject) return chooseByValue([subject, ...tests], "=", results, context);
  return choose((pick) => pick(tests.map((test) => asBoolean(test, "WHEN", context).sql)), results, context);
}
