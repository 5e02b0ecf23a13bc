import type { TypedSql } from "../expression/scope";
import {
  type ColumnId,
  type Definition,
  type NodeOf,
  type OrderKey,
  orderTerm,
  type PlanNode,
  type Root,
  type Term,
} from "../plan/nodes";
import { POSITION_COLUMN, type Pushdown } from "../program";
import type { Context } from "./context";
import type { Field, Relation, Rows } from "./relation";

/** The source's own numbers, if it has them and the rows are still its own. */
function sourcePosition(rows: PlanNode): ColumnId | undefined {
  let node = rows;
  while (node.kind === "extend" || node.kind === "filter") node = node.input;
  if (node.kind !== "scan") return undefined;
  return [...node.columns].findLast(([, { name }]) => name === POSITION_COLUMN)?.[0];
}

/** The same rows with `order` telling all of them apart. It costs nothing unless the order is then used. */
export function numbered<R extends Rows>(context: Context, rows: R): R {
  if (!rows.inPlace) return rows;
  const { rowPosition, readsInPieces } = context.dialect.relational;
  const given = readsInPieces && sourcePosition(rows.node);
  const id = context.newId("row");
  const term = given ? { sql: given, uses: [given] } : { sql: rowPosition, uses: [], windowed: true };
  const node = extended(context, rows.node, [{ id, ...term }]);
  return { ...rows, node, order: [...rows.order, { id, incidental: true }], inPlace: false };
}

/** Adds columns, each of which may use those before it, in as few nodes as that allows. */
export function extended({ owner }: Context, input: PlanNode, definitions: readonly Definition[]): PlanNode {
  const depths = new Map<ColumnId, number>();
  const layers: Definition[][] = [];
  for (const definition of definitions) {
    const depth = definition.uses.reduce((deepest, id) => Math.max(deepest, (depths.get(id) ?? -1) + 1), 0);
    depths.set(definition.id, depth);
    (layers[depth] ??= []).push(definition);
  }
  return layers.reduce<PlanNode>(
    (node, layer) => ({ kind: "extend", owner, input: node, definitions: layer }),
    input,
  );
}

/** Adds columns that were compiled over `ordered`, the `numbered` form of `input`. */
export function withDefinitions(
  context: Context,
  input: Relation,
  ordered: Relation,
  definitions: readonly Definition[],
): Relation {
  // A window shuffles the rows, so from there on the numbers are all that holds the order.
  const base = definitions.some(({ windowed }) => windowed) ? ordered : input;
  return { ...base, node: extended(context, base.node, definitions) };
}

export function filtered(
  context: Context,
  input: PlanNode,
  condition: Term,
  implies: readonly Pushdown[] = [],
): NodeOf<"filter"> {
  const { owner } = context;
  if (!condition.windowed && !condition.mayFail) return { kind: "filter", owner, input, condition, implies };
  // A window cannot stand in a WHERE, and a test that can fail would be moved from there onto rows already dropped.
  const id = context.newId("passes");
  return filtered(
    context,
    extended(context, input, [{ ...condition, id }]),
    { sql: id, uses: [id] },
    implies,
  );
}

/** A new column, and its definition. */
export function defined(
  context: Context,
  name: string,
  value: TypedSql & Term,
  replaces?: Field,
): { field: Field; definition: Definition } {
  const id = context.newId(name);
  const { sql, uses, windowed, mayFail, type, doubt, empty } = value;
  return {
    field: { name, type, doubt, empty, sql: id, origin: replaces?.origin ?? id },
    definition: { id, name, sql, uses, windowed, mayFail },
  };
}

/** A window function over the rows that agree in `partition`. */
export function windowed(call: string, partition: readonly Term[], order: readonly OrderKey[] = []): Term {
  const clauses = [
    partition.length > 0 && `PARTITION BY ${partition.map(({ sql }) => sql).join(", ")}`,
    order.length > 0 && `ORDER BY ${order.map(orderTerm).join(", ")}`,
  ];
  return {
    sql: `${call} OVER (${clauses.filter(Boolean).join(" ")})`,
    uses: [...partition.flatMap(({ uses }) => uses), ...order.map(({ id }) => id)],
    windowed: true,
  };
}

/** Of the rows that agree in `partition`, the first in this order. */
export function firstOfEach(
  context: Context,
  input: PlanNode,
  partition: readonly Term[],
  order: readonly OrderKey[],
): PlanNode {
  const rank = { id: context.newId("rank"), ...windowed("row_number()", partition, order) };
  return filtered(context, extended(context, input, [rank]), { sql: `${rank.id} = 1`, uses: [rank.id] });
}

/** The rows with one column, `position`, that gives their order. */
export function positioned(context: Context, input: Rows): { node: PlanNode; position: ColumnId } {
  const { node, order } = numbered(context, input);
  const [only] = order;
  if (only && input.inPlace && order.length === 1) return { node, position: only.id };
  const position = context.newId("row");
  const term = order.length > 0 ? windowed("row_number()", [], order) : { sql: "1", uses: [] };
  return { node: extended(context, node, [{ id: position, ...term }]), position };
}

/** The rows and what a statement must sort them by, which is nothing while they are in place and unsorted. */
export function sortable(context: Context, rows: Rows): Rows {
  return rows.order.length > 0 ? numbered(context, rows) : rows;
}

export function outputRoot(context: Context, relation: Relation): Root {
  const { operator } = context.owner;
  const isFree =
    context.dialect.relational.readsInPieces &&
    operator.type === "target" &&
    operator.entity?.endsWith("/") &&
    relation.order.every(({ incidental }) => incidental);
  const { node, order } = isFree ? { ...relation, order: [] } : sortable(context, relation);
  const columns = relation.fields.map(({ name, type }) => ({ name, type }));
  const select = relation.fields.map(({ name, sql }) => ({ name, sql, uses: [sql] }));
  return { owner: context.owner, purpose: { kind: "output", columns }, input: node, select, order };
}
