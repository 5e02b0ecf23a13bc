import { inputsOfNode, nodesOf, type PlanNode, type Root } from "./nodes";

/** The nodes that are read more than once. Each is computed once, so all its readers see the same rows. */
export function shareWork(roots: readonly Root[]): ReadonlySet<PlanNode> {
  const read = new Set<PlanNode>();
  const shared = new Set<PlanNode>();
  for (const node of [...roots.map((root) => root.input), ...nodesOf(roots).flatMap(inputsOfNode)])
    (read.has(node) ? shared : read).add(node);
  return shared;
}
