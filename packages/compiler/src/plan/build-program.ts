import type { Dialect } from "../dialect/dialect";
import { type PassName, POSITION_COLUMN, type Program } from "../program";
import { bundleColumns } from "./bundle-columns";
import { explainFailure } from "./explain-failure";
import { createNamer } from "./namer";
import { known, nodesOf, type PlanNode, type Root } from "./nodes";
import { orderedNodes } from "./ordered-nodes";
import { pruneColumns, type Pruned } from "./prune-columns";
import { pushFilters } from "./push-filters";
import { shareSweep } from "./share-sweep";
import { shareWork } from "./share-work";
import type { SweepPlan } from "./sweep-rows";
import { writeSql } from "./write-sql";

/** Runs the passes and writes the SQL. Programs that share a session need different marks for their tables. */
export function buildProgram(
  plan: readonly Root[],
  dialect: Dialect,
  mark: string,
  sweep?: SweepPlan,
): Program {
  const pruned = pruneColumns(plan);
  const split = sweep && shareSweep(pruned, sweep, dialect, createNamer(`${mark}s`));
  if (!split?.common.length) return programOf(pruned, dialect, mark);
  const common = split.common.map((outputs, index) => ({
    program: programOf(pruneColumns(outputs.map(({ root }) => root)), dialect, `${mark}${index}c`),
    views: outputs.map(({ view }) => view),
  }));
  const rest = programOf({ ...pruneColumns(split.roots), changed: pruned.changed }, dialect, mark);
  const passes = [rest, ...common.map(({ program }) => program)].flatMap((program) => program.passes);
  return { ...rest, common, passes: [...new Set(passes), "share-sweep"] };
}

function programOf(pruned: Pruned, dialect: Dialect, mark: string): Program {
  const bundled = bundleColumns(pruned, dialect);
  const { roots, wanted } = bundled ?? pruned;
  const shared = shareWork(roots);
  const filters = pushFilters(roots, shared);
  const name = createNamer(mark);
  const nodes = nodesOf(roots);
  const ordered = orderedNodes(nodes, dialect);
  const scans = nodes.filter((node) => node.kind === "scan");
  const views = new Map<PlanNode, string>(scans.map((scan) => [scan, name(scan.owner.operator.name)]));
  const passes: [PassName, boolean][] = [
    ["prune-columns", pruned.changed],
    ["bundle-columns", bundled !== undefined],
    ["share-work", shared.size > 0],
    ["push-filters", filters.size > 0],
  ];
  return {
    common: [],
    reads: scans.map((scan) => ({
      node: scan.owner.id,
      view: known(views, scan),
      columns: [...scan.columns.values()].filter(({ name }) => name !== POSITION_COLUMN),
      filters: filters.get(scan) ?? [],
      ordered: ordered.has(scan),
      numbered: [...scan.columns.values()].some(({ name }) => name === POSITION_COLUMN),
    })),
    statements: writeSql({ roots, wanted, shared, ordered, views }, dialect, name),
    passes: passes.flatMap(([pass, applied]) => (applied ? [pass] : [])),
    explainFailure: (message) => explainFailure(nodes, message),
  };
}
