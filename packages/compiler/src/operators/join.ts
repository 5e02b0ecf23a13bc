import type { Context, OperatorNamed } from "../relation/context";
import { joinedColumns, joinNode, pair, pairOrder } from "../relation/joining";
import type { Relation } from "../relation/relation";

export function join(operator: OperatorNamed<"join">, context: Context): Relation {
  const { left, right, how = "inner" } = operator;
  const pairing = pair(context, left, right, operator);
  const node = joinNode(context, pairing, how);
  return {
    ...joinedColumns(context, pairing, node, how, context.nameOf(right)),
    order: pairOrder(pairing),
    inPlace: false,
  };
}
