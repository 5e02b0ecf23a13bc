import { POSITION_COLUMN } from "../program";
import {
  type ColumnId,
  type Definition,
  known,
  nodesOf,
  type PlanNode,
  type Root,
  withInputs,
} from "./nodes";

export interface Pruned {
  readonly roots: readonly Root[];
  /** The columns that each node has to give. */
  readonly wanted: ReadonlyMap<PlanNode, ReadonlySet<ColumnId>>;
  readonly changed: boolean;
}

/**
 * Drops every column that no statement needs, so that sources convert less. Operators rely on it:
 * they number rows freely, and the numbering goes when nothing turns out to depend on the order.
 */
export function pruneColumns(roots: readonly Root[]): Pruned {
  const nodes = nodesOf(roots);
  const demands = demandsOf(roots, nodes);
  const rebuilt = new Map<PlanNode, PlanNode>();
  const wanted = new Map<PlanNode, ReadonlySet<ColumnId>>();
  let changed = false;
  for (const node of nodes) {
    const demand = known(demands, node);
    const lean = narrowed(node, demand, (input) => known(rebuilt, input));
    rebuilt.set(node, lean);
    // A node that vanished stands for its input, which has its demand already.
    if (!wanted.has(lean)) wanted.set(lean, demand);
    changed ||= lean.kind === "scan" && node.kind === "scan" && lean.columns.size < node.columns.size;
  }
  return { roots: roots.map((root) => ({ ...root, input: known(rebuilt, root.input) })), wanted, changed };
}

function demandsOf(roots: readonly Root[], nodes: readonly PlanNode[]): Map<PlanNode, ReadonlySet<ColumnId>> {
  const demands = new Map<PlanNode, ReadonlySet<ColumnId>>();
  const want = (node: PlanNode, ids: ReadonlySet<ColumnId>): void => {
    const others = demands.get(node);
    demands.set(node, others ? including(others, ids) : ids);
  };
  for (const { input, select, order } of roots)
    want(input, new Set([...select.flatMap((term) => term.uses), ...order.map((key) => key.id)]));
  for (const node of nodes.toReversed())
    for (const [input, ids] of demandOnInputs(node, known(demands, node))) want(input, ids);
  return demands;
}

/** What a node needs of each input in order to give `demand`. */
export function demandOnInputs(
  node: PlanNode,
  demand: ReadonlySet<ColumnId>,
): [PlanNode, ReadonlySet<ColumnId>][] {
  const usedBy = (definitions: readonly Definition[]): ColumnId[] =>
    definitions.flatMap(({ id, uses }) => (demand.has(id) ? uses : []));
  switch (node.kind) {
    case "scan":
    case "table":
      return [];
    case "extend": {
      const defined = node.definitions.map(({ id }) => id);
      return [[node.input, replacing(demand, defined, usedBy(node.definitions))]];
    }
    case "filter":
      return [[node.input, including(demand, node.condition.uses)]];
    case "aggregate":
      return [[node.input, new Set([...node.keys, ...usedBy(node.measures)])]];
    case "join": {
      const all = [...demand, ...node.condition.uses];
      return [
        [node.left, new Set(all.filter((id) => !node.rightIds.has(id)))],
        [node.right, new Set(all.filter((id) => node.rightIds.has(id)))],
      ];
    }
    case "union":
      return node.branches.map(({ input, definitions }) => [input, new Set(usedBy(definitions))]);
    case "limit":
      return [
        [
          node.input,
          including(
            demand,
            node.order.map(({ id }) => id),
          ),
        ],
      ];
    case "unnest":
      return [[node.input, replacing(demand, [node.element, node.position], node.list.uses)]];
  }
}

/** Sets are copied only when they change, since thousands of columns may pass hundreds of nodes. */
function including(set: ReadonlySet<ColumnId>, more: Iterable<ColumnId>): ReadonlySet<ColumnId> {
  return replacing(set, [], [...more]);
}

function replacing(
  set: ReadonlySet<ColumnId>,
  removed: readonly ColumnId[],
  added: readonly ColumnId[],
): ReadonlySet<ColumnId> {
  if (!removed.some((id) => set.has(id)) && added.every((id) => set.has(id))) return set;
  const result = new Set(set);
  for (const id of removed) result.delete(id);
  for (const id of added) result.add(id);
  return result;
}

function narrowed(
  node: PlanNode,
  demand: ReadonlySet<ColumnId>,
  lean: (input: PlanNode) => PlanNode,
): PlanNode {
  const live = (definitions: readonly Definition[]): Definition[] =>
    definitions.filter(({ id }) => demand.has(id));
  switch (node.kind) {
    case "scan": {
      const columns = [...node.columns].filter(([id]) => demand.has(id));
      // A view needs a column, even when its rows are only counted.
      if (columns.every(([, { name }]) => name === POSITION_COLUMN))
        columns.unshift(...[...node.columns].slice(0, 1));
      return { ...node, columns: new Map(columns) };
    }
    case "extend": {
      const definitions = live(node.definitions);
      return definitions.length > 0 ? { ...node, input: lean(node.input), definitions } : lean(node.input);
    }
    case "aggregate":
      return { ...node, input: lean(node.input), measures: live(node.measures) };
    case "union":
      return {
        ...node,
        branches: node.branches.map(({ input, definitions }) => ({
          input: lean(input),
          definitions: live(definitions),
        })),
      };
    default:
      return withInputs(node, lean);
  }
}
