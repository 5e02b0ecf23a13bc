import { fail, parseExpression } from "@sluice/language";
import { convert } from "../expression/convert";
import type { TypedSql } from "../expression/scope";
import type { PlanNode, Root } from "../plan/nodes";
import { atKey, type Context, type Lowered, type OperatorNamed, siteOf } from "../relation/context";
import { expressionOver, fieldNamed } from "../relation/expressions";
import { grouped, groupFields } from "../relation/grouping";
import { type Field, type Relation, requireDistinctNames } from "../relation/relation";
import { defined, numbered } from "../relation/steps";

const MAX_VALUES = 10_000;
const TEXT = { kind: "STRING" } as const;

export function pivot(operator: OperatorNamed<"pivot">, context: Context): Lowered {
  const input = numbered(context, context.input(operator.input));
  const groupBy = groupFields(context, input, operator.groupBy);
  const on = fieldNamed(context, input, operator.on, ["on"]);
  const key = ["expression"];
  const tree = atKey(context, key, () => parseExpression(operator.expression));
  const use = { key, mode: "aggregate", groupBy } as const;
  // Compiled once by itself, so that a fault shows before any data is read for the values.
  expressionOver(context, input, tree, use);

  const values =
    operator.values ?? context.facts.pivots.find(({ node }) => node === context.owner.id)?.values;
  if (!values) return { need: { kind: "pivot", values: valuesRoot(context, input, on) } };
  if (values.length > MAX_VALUES)
    fail({
      code: "limit",
      message: `${on.name} has more than ${MAX_VALUES.toLocaleString("en")} values, which is the limit for a pivot.`,
      hint: "List the values that you need, or filter the rows first.",
    });
  const measures = values.map((value, index) => {
    const name = value === null ? "null" : value.trim() === "" ? "blank" : value;
    const aggregateFilter = operator.values
      ? atKey(context, ["values", index], () => equalsListed(context, on, value ?? "", index))
      : equalsFound(context, on, value);
    const cell = expressionOver(context, input, tree, { ...use, column: name, aggregateFilter });
    return defined(context, name, { ...cell, uses: [...cell.uses, on.sql] });
  });
  const result = grouped(context, input, groupBy, measures);
  if (result.fields.length === 0)
    fail({ code: "no_columns", message: "The pivot has no values and no groupBy, so it gives no column." });
  requireDistinctNames(
    result.fields,
    `Column names ignore letter case. Make the values of ${on.name} differ first.`,
  );
  return result;
}

/** A listed value is read as the column's type, so that 1.5 finds 1.50. */
function equalsListed(context: Context, on: Field, value: string, index: number): string {
  if (on.empty) return "FALSE";
  const text = { type: TEXT, sql: context.dialect.quoteText(value) };
  return `${on.sql} = ${convert(text, on.type, siteOf(context, ["values", index], on.name)).sql}`;
}

function equalsFound(context: Context, on: Field, value: string | null): string {
  return value === null
    ? `${on.sql} IS NULL`
    : `${asText(context, on).sql} = ${context.dialect.quoteText(value)}`;
}

function asText(context: Context, on: Field): TypedSql {
  return atKey(context, ["on"], () => convert(on, TEXT, siteOf(context, ["on"], on.name)));
}

function valuesRoot(context: Context, input: Relation, on: Field): Root {
  const { owner } = context;
  const { node, order } = grouped(context, input, [on], []);
  const first: PlanNode = { kind: "limit", owner, input: node, order, rows: MAX_VALUES + 1 };
  return {
    owner,
    purpose: { kind: "output", columns: [{ name: "value", type: TEXT }] },
    input: first,
    select: [{ name: "value", sql: asText(context, on).sql, uses: [on.sql] }],
    order,
  };
}
