import { fail } from "@sluice/language";
import { expandText } from "@sluice/parameters";
import { atKey, type Context, type OperatorNamed } from "../relation/context";
import type { Relation } from "../relation/relation";
import { numbered, sortable } from "../relation/steps";

export function limit(operator: OperatorNamed<"limit">, context: Context): Relation {
  const input = context.input(operator.input);
  const rows = atKey(context, ["rows"], () => {
    const text = expandText(String(operator.rows), context.lookup).trim();
    if (!/^\d+$/.test(text))
      fail({ code: "bad_limit", message: `rows must be a whole number, but is ${text}.` });
    return Math.min(Number(text), Number.MAX_SAFE_INTEGER);
  });
  const ordered = context.dialect.relational.limitsInOrder ? sortable : numbered;
  const { node, order, inPlace } = ordered(context, input);
  return {
    ...input,
    order,
    inPlace,
    node: { kind: "limit", owner: context.owner, input: node, order, rows },
  };
}
