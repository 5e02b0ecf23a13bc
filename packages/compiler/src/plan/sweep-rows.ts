import type { Dialect } from "../dialect/dialect";
import { isVolatile } from "../dialect/template";
import type { Sweep, Variation } from "../sweep";
import {
  type ColumnId,
  inputsOfNode,
  known,
  type NodeOf,
  type PlanNode,
  type Selection,
  type Term,
  termsOf,
  withInputs,
} from "./nodes";

/** Comparing each row's text with more values than this costs more than the rows that it drops would. */
const MOST_COMPARED = 16;

/** A test such as `region = $region` that has been put off, and the column that keeps what it compares. */
export interface Key {
  readonly id: ColumnId;
  readonly selection: Selection;
  readonly variation: Variation;
}

/** A node's rows for several runs of a sweep at once. Testing the `keys` gives those of this run. */
export interface SweepRows {
  readonly node: PlanNode;
  readonly keys: readonly Key[];
  /** The swept names that even these rows change with. */
  readonly variation: Variation;
  /** Of the sources. */
  readonly bytes: number;
  /** More was done than reading, dropping and numbering rows. */
  readonly computed: boolean;
  /** They come from an aggregate or a limit. */
  readonly reduced: boolean;
}

export interface SweepPlan {
  readonly sweep: Sweep;
  /** By operator: the swept names that its own keys change with. */
  readonly variations: ReadonlyMap<string, Variation>;
}

/** For each node that several runs could have in common, the form in which they could. */
export function sweepRowsOf(
  nodes: readonly PlanNode[],
  plan: SweepPlan,
  dialect: Dialect,
): ReadonlyMap<PlanNode, SweepRows> {
  const everyName = 2 ** plan.sweep.names.length - 1;
  const found = new Map<PlanNode, SweepRows>();
  for (const [index, node] of nodes.entries()) {
    const inputs = inputsOfNode(node);
    if (!inputs.every((input) => found.has(input) && !isTotal(input, known(found, input)))) continue;
    if (termsOf(node).some(({ sql }) => isVolatile(sql))) continue;
    const rows = rowsOf(node, (input) => known(found, input), `swept_${index}_key`, plan, dialect);
    if (rows && rows.variation !== everyName && !rows.keys.some((key) => key.variation & rows.variation))
      found.set(node, rows);
  }
  return found;
}

/** An aggregate of all rows gives a row even for a value that selects none, which grouping by the value does not. */
export function isTotal(node: PlanNode, { keys }: SweepRows): boolean {
  return node.kind === "aggregate" && node.keys.length === 0 && keys.length > 0;
}

function rowsOf(
  node: PlanNode,
  of: (input: PlanNode) => SweepRows,
  keyId: ColumnId,
  { sweep, variations }: SweepPlan,
  dialect: Dialect,
): SweepRows | undefined {
  if (node.kind === "scan") {
    const source = sweep.sourceOf(node.owner.id);
    return source && { ...source, node, keys: [], computed: false, reduced: false };
  }
  const inputs = inputsOfNode(node).map(of);
  const inherited: SweepRows = {
    node: withInputs(node, (input) => of(input).node),
    keys: inputs.flatMap(({ keys }) => keys),
    variation: inputs.reduce((all, { variation }) => all | variation, 0),
    bytes: inputs.reduce((sum, { bytes }) => sum + bytes, 0),
    computed: inputs.some(({ computed }) => computed) || computes(node, dialect),
    reduced: node.kind === "aggregate" || node.kind === "limit" || inputs.every(({ reduced }) => reduced),
  };
  const own = (node.kind === "filter" ? node.variation : undefined) ?? known(variations, node.owner.id);
  if (node.kind === "filter" && node.selects && !(own & inherited.variation)) {
    const key = { id: keyId, selection: node.selects, variation: own };
    const kept = withKey(of(node.input).node, node.owner, key, sweep, dialect);
    return { ...inherited, node: kept, keys: [...inherited.keys, key] };
  }
  const rows = { ...inherited, variation: inherited.variation | own };
  if (rows.keys.length === 0) return rows;
  const carrier = carrying(rows.node, rows.keys, inputs, dialect);
  return carrier && { ...rows, node: carrier };
}

/** The node, changed so that it may come before the tests of these keys instead of after them, if it can be. */
function carrying(
  node: PlanNode,
  keys: readonly Key[],
  [left, right]: readonly SweepRows[],
  dialect: Dialect,
): PlanNode | undefined {
  const { operator } = node.owner;
  // Its columns are the values that this run's rows happen to have.
  if (operator.type === "pivot" && !operator.values) return undefined;
  const ids = keys.map(({ id }) => id);
  switch (node.kind) {
    case "filter":
      // Nothing is implied about the rows of other runs.
      return { ...node, implies: [] };
    case "unnest":
      return node;
    case "extend":
      return node.definitions.some((each) => each.windowed && !isPosition(each, dialect)) ? undefined : node;
    case "aggregate":
      return { ...node, keys: [...ids, ...node.keys] };
    case "join":
      // A side that is padded with nulls gets more of them when its rows are dropped first.
      if (right?.keys.length === 0) return node.how === "inner" || node.how === "left" ? node : undefined;
      if (left?.keys.length === 0 && (node.how === "inner" || node.how === "right"))
        return { ...node, rightIds: new Set([...node.rightIds, ...ids]) };
      return undefined;
    default:
      return undefined;
  }
}

/** Keeps the compared column, and drops the rows that no run of the sweep selects where those are known. */
function withKey(
  input: PlanNode,
  owner: PlanNode["owner"],
  key: Key,
  { names }: Sweep,
  dialect: Dialect,
): PlanNode {
  const { column, type, text } = key.selection;
  const { values = [], count } = names[Math.log2(key.variation)] ?? {};
  let rows = input;
  if (values.length === count && text !== undefined && values.includes(text)) {
    const listed = values.map((value) => `TRY_CAST(${dialect.quoteText(value)} AS ${dialect.typeSql(type)})`);
    const list = listed.join(", ");
    const sql =
      type.kind === "STRING" && listed.length > MOST_COMPARED
        ? `${column} BETWEEN least(${list}) AND greatest(${list})`
        : `${column} IN (${list})`;
    rows = { kind: "filter", owner, input, condition: { sql, uses: [column] }, implies: [] };
  }
  const kept: NodeOf<"extend">["definitions"] = [{ id: key.id, sql: column, uses: [column] }];
  return { kind: "extend", owner, input: rows, definitions: kept };
}

/** Positions only order rows, so it does not matter which others were counted. */
function isPosition({ sql }: Term, dialect: Dialect): boolean {
  return sql === dialect.relational.rowPosition;
}

function computes(node: PlanNode, dialect: Dialect): boolean {
  if (node.kind !== "extend") return node.kind !== "filter" && node.kind !== "union";
  return node.definitions.some((each) => each.sql !== each.uses[0] && !isPosition(each, dialect));
}
