import type { Dialect } from "../dialect/dialect";
import { createNamer } from "./namer";
import { type ColumnId, known, type NodeOf, nodesOf, type PlanNode, termsOf, withInputs } from "./nodes";
import { type Pruned, pruneColumns } from "./prune-columns";
import { shareWork } from "./share-work";

/** With fewer, packing and unpacking cost as much as they save. */
const LEAST = { steps: 16, columns: 50 };

type Step = NodeOf<"extend" | "filter">;

/**
 * An engine plans every column at every step, so a flow that is wide and long takes their product in time.
 * Columns that only pass through a run of steps therefore do so as one record. Nothing if there are none.
 */
export function bundleColumns({ roots, wanted }: Pruned, { relational }: Dialect): Pruned | undefined {
  const newId = createNamer("b");
  let changed = false;

  /** The steps on top of `input`. What they leave alone is bundled, and then what each half of them does. */
  function chained(input: PlanNode, steps: readonly Step[], bundled: ReadonlySet<ColumnId>): PlanNode {
    const last = steps.at(-1);
    const onto = (node: PlanNode, step: Step): PlanNode => ({ ...step, input: node });
    if (!last || steps.length < LEAST.steps) return steps.reduce(onto, input);
    const touched = new Set(steps.flatMap(columnsOf));
    const idle = [...known(wanted, last)].filter((id) => !touched.has(id) && !bundled.has(id));
    const halves = (below: PlanNode, all: ReadonlySet<ColumnId>): PlanNode =>
      chained(chained(below, steps.slice(0, steps.length >> 1), all), steps.slice(steps.length >> 1), all);
    if (idle.length < LEAST.columns) return halves(input, bundled);
    changed = true;
    const [{ owner }, id, arrived] = [last, newId("bundle"), newId("bundle")];
    const packed = { id, sql: relational.record(idle), uses: idle };
    // Without this DuckDB sees through the record, and carries each of its fields after all.
    const veiled = { id: arrived, sql: `CASE WHEN ${id} IS NOT NULL THEN ${id} END`, uses: [id] };
    const unpacked = idle.map((column) => ({
      id: column,
      sql: relational.recordField(arrived, column),
      uses: [arrived],
    }));
    const inner = halves(
      { kind: "extend", owner, input, definitions: [packed] },
      new Set([...bundled, ...idle]),
    );
    return {
      kind: "extend",
      owner,
      input: { kind: "extend", owner, input: inner, definitions: [veiled] },
      definitions: unpacked,
    };
  }

  const shared = shareWork(roots);
  const chains = new Map<PlanNode, { input: PlanNode; steps: Step[] }>();
  const whole = new Map<PlanNode, PlanNode>();
  function rebuilt(node: PlanNode): PlanNode {
    const chain = chains.get(node);
    if (chain && !whole.has(node)) whole.set(node, chained(chain.input, chain.steps, new Set()));
    return known(whole, node);
  }
  for (const node of nodesOf(roots)) {
    if (node.kind !== "extend" && node.kind !== "filter") {
      whole.set(node, withInputs(node, rebuilt));
      continue;
    }
    const below = shared.has(node.input) ? undefined : chains.get(node.input);
    const chain = below ?? { input: rebuilt(node.input), steps: [] };
    chain.steps.push(node);
    chains.set(node, chain);
  }
  const bundledRoots = roots.map((root) => ({ ...root, input: rebuilt(root.input) }));
  return changed ? pruneColumns(bundledRoots) : undefined;
}

function columnsOf(step: Step): ColumnId[] {
  const defined = step.kind === "extend" ? step.definitions.map(({ id }) => id) : [];
  return [...defined, ...termsOf(step).flatMap(({ uses }) => uses)];
}
