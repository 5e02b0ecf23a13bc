import type { Dialect } from "../dialect/dialect";
import { inputsOfNode, type PlanNode } from "./nodes";

/** The nodes whose rows are numbered further on, in the order in which they come. `nodes` has inputs first. */
export function orderedNodes(nodes: readonly PlanNode[], { relational }: Dialect): ReadonlySet<PlanNode> {
  const ordered = new Set<PlanNode>();
  for (const node of nodes.toReversed()) {
    const numbers =
      node.kind === "extend" && node.definitions.some(({ sql }) => sql === relational.rowPosition);
    const passesOn = ordered.has(node) && node.kind !== "join" && node.kind !== "aggregate";
    if (numbers || passesOn) for (const input of inputsOfNode(node)) ordered.add(input);
  }
  return ordered;
}
