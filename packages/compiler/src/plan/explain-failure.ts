import type { Problem } from "@sluice/language";
import { raisedProblem } from "../dialect/failure";
import type { PlanNode } from "./nodes";

const SUM_OVERFLOW = /overflow in (?:\w+ )?sum/i;
const SUM = /\bsum\(/i;

/** Our SQL raises its own problems, except for a sum that grows too large, which the engine notices first. */
export function explainFailure(nodes: readonly PlanNode[], message: string): Problem | undefined {
  const raised = raisedProblem(message);
  if (raised || !SUM_OVERFLOW.test(message)) return raised;
  const sums = nodes.flatMap((node) => {
    const definitions =
      node.kind === "aggregate" ? node.measures : node.kind === "extend" ? node.definitions : [];
    return definitions.filter(({ sql }) => SUM.test(sql)).map(({ name }) => ({ name, owner: node.owner }));
  });
  const [first] = sums;
  if (!first) return undefined;
  const places = sums
    .slice(0, 10)
    .map(({ name, owner }) => `${name === undefined ? "" : `column "${name}" of `}${owner.operator.name}`);
  return {
    code: "overflow",
    message: `A sum has more than 38 digits, in ${places.join(" or ")}.`,
    hint: "Cast the values to DOUBLE for an approximate sum.",
    at: sums.every(({ owner }) => owner === first.owner) ? first.owner.at : undefined,
  };
}
