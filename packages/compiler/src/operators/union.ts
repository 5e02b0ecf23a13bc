import type { Context, OperatorNamed } from "../relation/context";
import type { Relation } from "../relation/relation";
import { stacked } from "../relation/stacking";

export function union(operator: OperatorNamed<"union">, context: Context): Relation {
  const inputs = operator.inputs.map(context.input);
  const { relation } = stacked(context, inputs);
  // UNION ALL keeps rows in place, which spares numbering and sorting them.
  const inPlace = inputs.every((input) => input.inPlace && input.order.length === 0);
  return inPlace ? { ...relation, order: [], inPlace } : relation;
}
