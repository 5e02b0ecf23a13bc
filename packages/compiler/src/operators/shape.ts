import type { Context, OperatorNamed } from "../relation/context";
import type { Relation } from "../relation/relation";
import { applyRule } from "../rules/apply";

export function shape(operator: OperatorNamed<"shape">, context: Context): Relation {
  return operator.rules.reduce(
    (relation, rule, index) => applyRule(context, relation, rule, ["rules", index]).relation,
    context.input(operator.input),
  );
}
