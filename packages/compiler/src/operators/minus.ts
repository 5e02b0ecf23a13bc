import type { Context, OperatorNamed } from "../relation/context";
import type { Relation } from "../relation/relation";
import { setOperation } from "../relation/set-operation";

export function minus({ inputs }: OperatorNamed<"minus">, context: Context): Relation {
  return setOperation(context, inputs, (input) => `max(${input}) = 0`);
}
