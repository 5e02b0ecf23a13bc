import type { Context, OperatorNamed } from "../relation/context";
import type { Relation } from "../relation/relation";
import { setOperation } from "../relation/set-operation";

/** Up to this many inputs, asking after each is quicker than counting the distinct ones. */
const FEW_INPUTS = 16;

export function intersect({ inputs }: OperatorNamed<"intersect">, context: Context): Relation {
  return setOperation(context, inputs, (input) =>
    inputs.length <= FEW_INPUTS
      ? `(${inputs.map((_, index) => `max(${input} = ${index})`).join(" AND ")})`
      : `count(DISTINCT ${input}) = ${inputs.length}`,
  );
}
