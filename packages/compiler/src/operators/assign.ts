import { type DataType, fail } from "@sluice/language";
import { valueDataType } from "@sluice/parameters";
import { convert } from "../expression/convert";
import { requireOrderable } from "../expression/operand";
import type { PlanNode, Term } from "../plan/nodes";
import { atKey, type Context, type Lowered, type OperatorNamed, placeOf, siteOf } from "../relation/context";
import { expressionOver } from "../relation/expressions";
import type { Relation } from "../relation/relation";

export function assign(operator: OperatorNamed<"assign">, context: Context): Lowered {
  const { owner } = context;
  const input = context.input(operator.input);
  // A flow that is read through a reference saves nothing.
  if (owner.inherited) return input;
  const { parameter } = operator;
  const value = atKey(context, ["parameter"], () => context.lookup(parameter));
  const { inOut } = value.declaration;
  if (!inOut)
    fail({
      code: "not_in_out",
      message: `${parameter} is not an in-out parameter, so nothing can be assigned to it.`,
      hint: "Give it inOut: max, min or count.",
      at: placeOf(context, ["parameter"]),
    });
  const type: DataType = inOut === "count" ? { kind: "LONG" } : valueDataType(value);
  const fed =
    inOut === "count" ? { sql: "count(*)", uses: [] } : extreme(context, input, operator, inOut, type);
  const id = context.newId(parameter);
  const node: PlanNode = {
    kind: "aggregate",
    owner,
    input: input.node,
    keys: [],
    measures: [{ ...fed, id }],
  };
  const select = [{ name: parameter, sql: id, uses: [id] }];
  return {
    output: input,
    effect: { owner, purpose: { kind: "assign", parameter, type }, input: node, select, order: [] },
  };
}

function extreme(
  context: Context,
  input: Relation,
  { parameter, expression }: OperatorNamed<"assign">,
  pick: "max" | "min",
  type: DataType,
): Term {
  if (expression === undefined)
    fail({
      code: "missing_expression",
      message: `An expression is needed, since ${parameter} keeps the ${pick} of one.`,
    });
  const key = ["expression"];
  const value = expressionOver(context, input, expression, { key, mode: "scalar" });
  const site = siteOf(context, key, parameter);
  return atKey(context, key, () => {
    // Text is converted before it is compared and other values after, so that 9 never ranks above 100.
    if (value.type.kind === "STRING" && type.kind !== "STRING")
      return { sql: `${pick}(${convert(value, type, site).sql})`, uses: value.uses };
    requireOrderable(value);
    return { sql: convert({ ...value, sql: `${pick}(${value.sql})` }, type, site).sql, uses: value.uses };
  });
}
