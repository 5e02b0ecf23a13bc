import type { Dialect } from "../dialect/dialect";
import type { Program } from "../program";
import { explainFailure } from "./explain-failure";
import { createNamer } from "./namer";
import { known, nodesOf, type PlanNode, type Root } from "./nodes";
import { pruneColumns } from "./prune-columns";
import { pushFilters } from "./push-filters";
import { shareWork } from "./share-work";
import { writeSql } from "./write-sql";

/** Runs the passes and writes the SQL. Programs that share a session need different marks for their tables. */
export function buildProgram(plan: readonly Root[], dialect: Dialect, mark = "t"): Program {
  const { roots, wanted, changed } = pruneColumns(plan);
  const shared = shareWork(roots);
  const filters = pushFilters(roots, shared);
  const name = createNamer(mark);
  const nodes = nodesOf(roots);
  const scans = nodes.filter((node) => node.kind === "scan");
  const views = new Map<PlanNode, string>(scans.map((scan) => [scan, name(scan.owner.operator.name)]));
  const passes = {
    "prune-columns": changed,
    "share-work": shared.size > 0,
    "push-filters": filters.size > 0,
  };
  return {
    reads: scans.map((scan) => ({
      node: scan.owner.id,
      view: known(views, scan),
      columns: [...scan.columns.values()],
      filters: filters.get(scan) ?? [],
    })),
    statements: writeSql({ roots, wanted, shared, views }, dialect, name),
    passes: Object.entries(passes).flatMap(([pass, applied]) => (applied ? [pass] : [])),
    explainFailure: (message) => explainFailure(nodes, message),
  };
}
