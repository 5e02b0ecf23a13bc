import type { Context, OperatorNamed } from "../relation/context";
import type { Relation } from "../relation/relation";
import { setOperation } from "../relation/set-operation";

export function intersect({ inputs }: OperatorNamed<"intersect">, context: Context): Relation {
  return setOperation(context, inputs, (input) => `count(DISTINCT ${input}) = ${inputs.length}`);
}
