import type { Context, OperatorNamed } from "../relation/context";
import type { Relation } from "../relation/relation";

export function reference(operator: OperatorNamed<"reference">, context: Context): Relation {
  return context.input(operator.input);
}
