import type { Operator, Rule } from "@sluice/documents";
import { keyName, summaryOf } from "@/features/flow/operators";

function describeRule({
  match,
  ofType,
  keep,
  exclude,
  rename,
  cast,
  expression,
  case: letters,
  as,
}: Rule): string {
  if (keep) return `keep ${keep.join(", ")}`;
  const columns = [match, ofType && `of type ${ofType}`].filter(Boolean).join(" ");
  if (exclude) return `remove ${columns}`;
  return [
    columns,
    expression && `= ${expression}`,
    cast && `as ${cast}`,
    (rename ?? as) && `→ ${rename ?? as}`,
    letters && `in ${letters} case`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What a step does. A recipe has room for more than a box on the canvas. */
export function describeStep(operator: Operator): string {
  if (operator.type === "shape") return operator.rules.map(describeRule).join("; ");
  if (operator.type === "aggregate") {
    const keys = operator.groupBy?.map(keyName).join(", ");
    return [operator.columns?.map(({ expression }) => expression).join(", "), keys && `by ${keys}`]
      .filter(Boolean)
      .join(" ");
  }
  if (operator.type === "expression")
    return operator.columns.map(({ name, expression }) => `${name} = ${expression}`).join("; ");
  return summaryOf(operator);
}
