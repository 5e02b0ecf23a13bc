import type { Pushdown } from "../program";
import { known, nodesOf, type PlanNode, type Root } from "./nodes";

/** For each scan, the comparisons that its source may apply early, because no row that fails one can matter. */
export function pushFilters(
  roots: readonly Root[],
  shared: ReadonlySet<PlanNode>,
): ReadonlyMap<PlanNode, readonly Pushdown[]> {
  const arriving = new Map<PlanNode, readonly Pushdown[]>();
  const atScans = new Map<PlanNode, readonly Pushdown[]>();
  for (const node of nodesOf(roots).reverse()) {
    // Another reader of shared rows may need those that this one drops.
    const comparisons = shared.has(node) ? [] : (arriving.get(node) ?? []);
    if (node.kind !== "scan")
      for (const [input, passed] of passedOn(node, comparisons)) arriving.set(input, passed);
    else {
      const named = comparisons
        .filter(({ column }) => node.columns.has(column))
        .map((comparison) => ({ ...comparison, column: known(node.columns, comparison.column).name }));
      if (named.length > 0) atScans.set(node, named);
    }
  }
  return atScans;
}

function passedOn(node: PlanNode, comparisons: readonly Pushdown[]): [PlanNode, readonly Pushdown[]][] {
  switch (node.kind) {
    case "filter":
      return [[node.input, [...node.implies, ...comparisons]]];
    case "extend": {
      // A window's value depends on the other rows.
      if (node.definitions.some(({ windowed }) => windowed)) return [];
      const definitions = new Map(node.definitions.map(({ id, sql }) => [id, sql]));
      // Only a definition that is a bare id leads on to a column of the scan.
      return [
        [node.input, comparisons.map((it) => ({ ...it, column: definitions.get(it.column) ?? it.column }))],
      ];
    }
    case "aggregate":
      return [[node.input, comparisons.filter(({ column }) => node.keys.includes(column))]];
    case "join":
      // An outer join pads a row that lost its partner with nulls, which fail the same comparison.
      return [
        [node.left, comparisons.filter(({ column }) => !node.rightIds.has(column))],
        [node.right, comparisons.filter(({ column }) => node.rightIds.has(column))],
      ];
    case "unnest":
      return [[node.input, comparisons]];
    default:
      return [];
  }
}
