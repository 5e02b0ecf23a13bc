import type { Context, OperatorNamed } from "../relation/context";
import { joinedColumns, joinNode, pair, type Pairing, pairOrder } from "../relation/joining";
import type { Relation } from "../relation/relation";
import { extended } from "../relation/steps";

export function join(operator: OperatorNamed<"join">, context: Context): Relation {
  const { left, right, how = "inner" } = operator;
  const plain = pair(context, left, right, operator);
  const pairing = how === "right" || how === "full" ? withLeftMarked(context, plain) : plain;
  const node = joinNode(context, pairing, how);
  return {
    ...joinedColumns(context, pairing, node, how, context.nameOf(right)),
    order: pairOrder(pairing),
    inPlace: false,
  };
}

/** Puts rows with no left partner last. Their order keys are null, which those of a real left row can be too. */
function withLeftMarked(context: Context, pairing: Pairing): Pairing {
  const { left } = pairing;
  const id = context.newId("present");
  const node = extended(context, left.node, [{ id, sql: "1", uses: [] }]);
  return { ...pairing, left: { ...left, node, order: [{ id }, ...left.order] } };
}
