import type { Dialect } from "../dialect/dialect";
import type { Statement } from "../program";
import type { Namer } from "./namer";
import {
  type ColumnId,
  columnTerm,
  type Definition,
  inputsOfNode,
  known,
  type NodeOf,
  nodesOf,
  type PlanNode,
  type Root,
  type Term,
} from "./nodes";
import { demandOnInputs } from "./prune-columns";
import {
  admits,
  isBare,
  orderBy,
  printQuery,
  printSelect,
  type Select,
  selectFrom,
  selectList,
} from "./select";

const JOIN_WEIGHT = 6;
/** Of conditions joined by `AND` and queries joined by `UNION ALL`, which parsers nest. */
const MAX_CHAINED = 32;

export interface Plan {
  readonly roots: readonly Root[];
  readonly wanted: ReadonlyMap<PlanNode, ReadonlySet<ColumnId>>;
  readonly shared: ReadonlySet<PlanNode>;
  readonly ordered: ReadonlySet<PlanNode>;
  readonly views: ReadonlyMap<PlanNode, string>;
}

/** Writes a statement for each root, each after the tables that it reads. */
export function writeSql(plan: Plan, dialect: Dialect, name: Namer): Statement[] {
  const writer = new Writer(plan, dialect, name);
  const nodes = nodesOf(plan.roots).values();
  for (const root of plan.roots) {
    while (!writer.selects.has(root.input)) writer.addNode(nodes.next().value as PlanNode);
    writer.addRoot(root);
  }
  return writer.statements;
}

class Writer {
  readonly statements: Statement[] = [];
  readonly selects = new Map<PlanNode, Select>();

  constructor(
    private readonly plan: Plan,
    private readonly dialect: Dialect,
    private readonly name: Namer,
  ) {}

  addNode(node: PlanNode): void {
    const select = this.selectOf(node);
    this.selects.set(node, select);
    if (
      (this.plan.shared.has(node) && node.kind !== "table") ||
      select.weight > this.dialect.relational.maxWeight
    )
      this.keep(node);
  }

  addRoot({ owner, purpose, input, select: terms, order }: Root): void {
    // Qualified, because ORDER BY would prefer a user's column that is named like an id.
    const select = this.finished(input);
    const tail = orderBy(order.map((key) => ({ ...key, id: `${select.table}.${key.id}` })));
    const list = terms.map(({ sql, name }) => `${sql} AS ${this.dialect.quoteName(name)}`);
    this.statements.push({
      ...purpose,
      node: owner.id,
      at: owner.at,
      sql: printQuery({ ...select, tail }, list),
    });
  }

  private selectOf(node: PlanNode): Select {
    switch (node.kind) {
      case "scan": {
        const items = [...node.columns].map(([id, { name }]) => ({ id, sql: this.dialect.quoteName(name) }));
        const from = known(this.plan.views, node);
        return { earlier: [], weight: 0, from, items: itemsOf(items), where: [], sealed: true };
      }
      case "table":
        return selectFrom(node.view, node.width);
      case "extend": {
        const select = this.opened(node.input, node.definitions);
        const windowed = select.windowed || node.definitions.some((definition) => definition.windowed);
        return { ...select, items: new Map([...select.items, ...itemsOf(node.definitions)]), windowed };
      }
      case "filter": {
        const { windowed, where } = known(this.selects, node.input);
        const select =
          windowed || where.length >= MAX_CHAINED
            ? this.finished(node.input)
            : this.opened(node.input, [node.condition]);
        return { ...select, where: [...select.where, node.condition.sql] };
      }
      case "aggregate": {
        const select = this.opened(node.input, [...node.keys.map(columnTerm), ...node.measures]);
        // No keys give one row, even when no measure that is left calls an aggregate function.
        const tail =
          node.keys.length > 0 ? `GROUP BY ${node.keys.join(", ")}` : this.dialect.relational.oneGroup;
        return { ...select, width: undefined, items: itemsOf(node.measures), tail, sealed: true };
      }
      case "limit": {
        const select = this.opened(
          node.input,
          node.order.map(({ id }) => columnTerm(id)),
        );
        return { ...select, tail: `${orderBy(node.order)} LIMIT ${node.rows}`.trim(), sealed: true };
      }
      case "unnest":
        return this.unnest(node);
      case "join":
        return this.join(node);
      case "union":
        return this.union(node);
    }
  }

  private unnest(node: NodeOf<"unnest">): Select {
    const item = this.dialect.relational.unnest(node.list.sql, node.element, node.position);
    const input = this.finished(node.input);
    const [[, ids] = []] = demandOnInputs(node, known(this.plan.wanted, node));
    const passed = [...(ids ?? [])];
    // The item is written even if neither of its columns is wanted, since it makes the rows.
    return this.named(node, input, printSelect(input, [...passed, item]), passed.length + 2);
  }

  private join(node: NodeOf<"join">): Select {
    const left = this.finished(node.left);
    const [, [, rightIds] = []] = demandOnInputs(node, known(this.plan.wanted, node));
    // Exactly these columns, since a table that both sides share has the left's ids too.
    const right = this.wrapped(node.right, rightIds);
    // A condition that can fail must not be moved onto rows that an input drops.
    const side = ({ from }: Select): string =>
      node.condition.mayFail ? this.dialect.relational.fenced(from) : from;
    return {
      ...combined([left, right], JOIN_WEIGHT),
      from: `${side(left)}\n  ${node.how.toUpperCase()} JOIN ${side(right)} ON ${node.condition.sql}`,
    };
  }

  private union(node: NodeOf<"union">): Select {
    const parts = node.branches.map(({ input, definitions }) => {
      const select = this.opened(input, definitions);
      return { select, sql: printSelect(select, [...itemsOf(definitions).values()]) };
    });
    const inputs = combined(
      parts.map(({ select }) => select),
      inputsOfNode(node).length,
    );
    const width = node.branches[0]?.definitions.length ?? 0;
    return this.named(node, inputs, unionAll(parts.map(({ sql }) => sql)), width);
  }

  /** A `SELECT` over the node's rows in which these terms can stand. */
  private opened(node: PlanNode, terms: readonly Term[]): Select {
    const select = known(this.selects, node);
    return admits(select, terms) ? select : this.finished(node);
  }

  /** A `SELECT` that only names the node's rows. */
  private finished(node: PlanNode): Select {
    const select = known(this.selects, node);
    return isBare(select) ? select : this.wrapped(node);
  }

  private wrapped(node: PlanNode, ids = known(this.plan.wanted, node)): Select {
    const select = known(this.selects, node);
    return this.named(node, select, printSelect(select, selectList(select, ids)), ids.size);
  }

  private named(
    node: PlanNode,
    { earlier, weight }: Omit<Select, "from">,
    sql: string,
    width: number,
  ): Select {
    const name = this.name(node.owner.operator.name);
    const step = { ...selectFrom(name, width), weight: weight + 1 };
    return this.dialect.relational.nestsSteps
      ? { ...step, from: `(${sql}) AS ${name}` }
      : { ...step, earlier: [...earlier, `${name} AS (\n  ${sql}\n)`] };
  }

  private keep(node: PlanNode): void {
    const select = known(this.selects, node);
    const ids = known(this.plan.wanted, node);
    const table = this.name(node.owner.operator.name);
    const sql = printQuery(select, selectList(select, ids));
    const ordered = this.plan.ordered.has(node);
    this.statements.push({ kind: "share", node: node.owner.id, at: node.owner.at, table, ordered, sql });
    this.selects.set(node, selectFrom(table, ids.size));
  }
}

function itemsOf(definitions: readonly Pick<Definition, "id" | "sql">[]): Map<ColumnId, string> {
  return new Map(definitions.map(({ id, sql }) => [id, `${sql} AS ${id}`]));
}

function combined(selects: readonly Select[], extraWeight: number): Omit<Select, "from"> {
  return {
    earlier: selects.flatMap(({ earlier }) => earlier),
    weight: selects.reduce((sum, { weight }) => sum + weight, extraWeight),
    items: new Map(),
    where: [],
  };
}

/** Grouped in halves, so that thousands of inputs do not nest thousands deep. */
function unionAll(queries: readonly string[]): string {
  if (queries.length <= MAX_CHAINED) return queries.join("\n  UNION ALL\n  ");
  const half = Math.ceil(queries.length / 2);
  return `(${unionAll(queries.slice(0, half))})\n  UNION ALL\n  (${unionAll(queries.slice(half))})`;
}
