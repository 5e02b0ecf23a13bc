import { impliedComparisons } from "../relation/comparisons";
import type { Context, OperatorNamed } from "../relation/context";
import { conditionOver } from "../relation/expressions";
import type { Relation } from "../relation/relation";
import { filteredByParts } from "../relation/selections";
import { filtered, numbered } from "../relation/steps";

export function filter(operator: OperatorNamed<"filter">, context: Context): Relation {
  const input = context.input(operator.input);
  const ordered = numbered(context, input);
  const condition = conditionOver(context, ordered, operator.condition, { key: ["condition"] });
  if (condition.windowed) return { ...ordered, node: filtered(context, ordered.node, condition) };
  const implies = impliedComparisons(context, input, operator.condition);
  const node = filtered(context, input.node, condition, implies);
  const { sweep, blind } = context;
  if (!sweep || blind || condition.mayFail) return { ...input, node };
  return { ...input, node: filteredByParts(context, sweep, input, node, operator.condition) };
}
