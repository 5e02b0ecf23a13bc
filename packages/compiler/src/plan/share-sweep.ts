import type { Dialect } from "../dialect/dialect";
import type { Sweep, Variation } from "../sweep";
import type { Namer } from "./namer";
import {
  type ColumnId,
  columnTerm,
  inputsOfNode,
  known,
  nodesOf,
  type PlanNode,
  type Root,
  withInputs,
} from "./nodes";
import type { Pruned } from "./prune-columns";
import { isTotal, type SweepPlan, type SweepRows, sweepRowsOf } from "./sweep-rows";

/** Sorting costs about as much as this many runs take to look through all the rows for theirs. */
const RUNS_PER_SORT = 200;
const IS_EMPTY: ColumnId = "swept_none_key";

export interface SplitPlan {
  /** Each is computed once for all the runs that have the same values of some of the swept names. */
  readonly common: readonly (readonly { readonly view: string; readonly root: Root }[])[];
  /** What is left for this run. */
  readonly roots: readonly Root[];
}

/**
 * Cuts from the plan what other runs of a sweep would compute too. A filter such as `region = $region` is put
 * off until after the aggregates that follow it, so that one pass over the input serves every region.
 */
export function shareSweep(
  { roots, wanted }: Pruned,
  plan: SweepPlan,
  dialect: Dialect,
  name: Namer,
): SplitPlan {
  const nodes = nodesOf(roots);
  const found = sweepRowsOf(nodes, plan, dialect);
  const needed = new Set(roots.map(({ input }) => input));
  const common = new Map<Variation, { view: string; root: Root }[]>();
  const rebuilt = new Map<PlanNode, PlanNode>();
  for (const node of nodes.toReversed()) {
    if (!needed.has(node)) continue;
    const rows = found.get(node);
    if (!rows || !isWorthSharing(node, rows, plan.sweep)) {
      for (const input of inputsOfNode(node)) needed.add(input);
      continue;
    }
    const view = name(node.owner.operator.name);
    const root = rootOf(node, rows, known(wanted, node), plan.sweep);
    common.set(rows.variation, [{ view, root }, ...(common.get(rows.variation) ?? [])]);
    rebuilt.set(
      node,
      ownRows(node, rows, { kind: "table", owner: node.owner, view, width: root.select.length }),
    );
  }
  for (const node of nodes)
    if (needed.has(node) && !rebuilt.has(node))
      rebuilt.set(
        node,
        withInputs(node, (input) => known(rebuilt, input)),
      );
  return {
    common: [...common.values()],
    roots: roots.map((root) => ({ ...root, input: known(rebuilt, root.input) })),
  };
}

function isWorthSharing(node: PlanNode, rows: SweepRows, sweep: Sweep): boolean {
  if (rows.bytes < sweep.leastBytes || (rows.bytes > sweep.mostBytes && !rows.reduced)) return false;
  if (rows.keys.length === 0) return rows.computed;
  // Between a selection and an aggregate, each run does only its own part of the work anyway.
  if (node.kind === "filter" && node.selects) return rows.computed || servesMany(rows, sweep);
  return node.kind === "aggregate";
}

function servesMany({ keys }: SweepRows, { names }: Sweep): boolean {
  const selected = names.filter((_, index) => keys.some(({ variation }) => variation & (1 << index)));
  return selected.reduce((runs, { count }) => runs * count, 1) >= RUNS_PER_SORT;
}

/** Rows that are ordered by their keys let each run skip those of the others. */
function rootOf(node: PlanNode, rows: SweepRows, wanted: ReadonlySet<ColumnId>, sweep: Sweep): Root {
  const { owner } = node;
  const keys = rows.keys.map(({ id }) => id);
  const root = (input: PlanNode, ids: readonly ColumnId[], order: readonly ColumnId[]): Root => ({
    owner,
    purpose: { kind: "output", columns: [] },
    input,
    select: ids.map((id) => ({ ...columnTerm(id), name: id })),
    order: order.map((id) => ({ id })),
  });
  const ids = [...keys, ...wanted];
  if (isTotal(node, rows)) return root(withEmptyTotal(rows, wanted), [...ids, IS_EMPTY], keys);
  if (node.kind === "aggregate") return root(rows.node, ids, keys);
  if (!servesMany(rows, sweep)) return root(rows.node, ids, []);
  const position = { id: "swept_row_key", sql: "row_number() OVER ()", uses: [], windowed: true };
  return root({ kind: "extend", owner, input: rows.node, definitions: [position] }, ids, [
    ...keys,
    position.id,
  ]);
}

/** Adds the row that the aggregate gives for no input, for the runs whose value selects nothing. */
function withEmptyTotal({ node, keys }: SweepRows, measures: ReadonlySet<ColumnId>): PlanNode {
  if (node.kind !== "aggregate") return node;
  const { owner, input } = node;
  const nothing: PlanNode = {
    kind: "filter",
    owner,
    input,
    condition: { sql: "FALSE", uses: [] },
    implies: [],
  };
  const branches = [node, { ...node, input: nothing, keys: [] }].map((aggregate, index) => ({
    input: aggregate,
    definitions: [
      ...keys.map(({ id }) => (index === 0 ? { id, ...columnTerm(id) } : { id, sql: "NULL", uses: [] })),
      ...[...measures].map((id) => ({ id, ...columnTerm(id) })),
      { id: IS_EMPTY, sql: String(index > 0), uses: [] },
    ],
  }));
  return { kind: "union", owner, branches };
}

function ownRows(node: PlanNode, rows: SweepRows, table: PlanNode): PlanNode {
  if (rows.keys.length === 0) return table;
  const { owner } = node;
  const uses = rows.keys.map(({ id }) => id);
  const sql = rows.keys.map(({ id, selection }) => `(${id} = ${selection.sql})`).join(" AND ");
  if (!isTotal(node, rows))
    return { kind: "filter", owner, input: table, condition: { sql, uses }, implies: [] };
  const condition = { sql: `(${sql} OR ${IS_EMPTY})`, uses: [...uses, IS_EMPTY] };
  const input: PlanNode = { kind: "filter", owner, input: table, condition, implies: [] };
  return { kind: "limit", owner, input, order: [{ id: IS_EMPTY }], rows: 1 };
}
