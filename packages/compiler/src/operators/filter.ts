import { impliedComparisons } from "../relation/comparisons";
import type { Context, OperatorNamed } from "../relation/context";
import { conditionOver } from "../relation/expressions";
import type { Relation } from "../relation/relation";
import { filtered, numbered } from "../relation/steps";

export function filter(operator: OperatorNamed<"filter">, context: Context): Relation {
  const input = context.input(operator.input);
  const ordered = numbered(context, input);
  const condition = conditionOver(context, ordered, operator.condition, { key: ["condition"] });
  if (condition.windowed) return { ...ordered, node: filtered(context, ordered.node, condition) };
  const implies = impliedComparisons(context, input, operator.condition);
  return { ...input, node: filtered(context, input.node, condition, implies) };
}
