import { type ColumnId, type OrderKey, orderTerm, type Term } from "./nodes";

/** One `SELECT` under construction. Nodes are folded into it for as long as SQL's order of clauses allows. */
export interface Select {
  /** The `name AS (…)` queries that it reads, directly or not. */
  readonly earlier: readonly string[];
  /** How much the engine has to plan at once for it. */
  readonly weight: number;
  readonly from: string;
  /** The name of `from`, when that is one table. */
  readonly table?: string;
  /** How many columns `from` has, when `*` may stand for them. */
  readonly width?: number;
  /** The select item of each column that it computes. */
  readonly items: ReadonlyMap<ColumnId, string>;
  readonly where: readonly string[];
  /** The clauses after `WHERE`. */
  readonly tail?: string;
  readonly windowed?: boolean;
  /** True when nothing more can be folded in. */
  readonly sealed?: boolean;
}

export function selectFrom(table: string, width: number): Select {
  return { earlier: [], weight: 0, from: table, table, width, items: new Map(), where: [] };
}

/** True when it does nothing but name a table. */
export function isBare(select: Select): boolean {
  return select.width !== undefined && !select.sealed && select.items.size === 0 && select.where.length === 0;
}

/** True when these terms can stand in this `SELECT`, where they see only the columns of `from`. */
export function admits(select: Select, terms: readonly Term[]): boolean {
  return !select.sealed && terms.every(({ uses }) => uses.every((id) => !select.items.has(id)));
}

export function selectList(select: Select, ids: ReadonlySet<ColumnId>): string[] {
  const computed = [...select.items].filter(([id]) => ids.has(id)).map(([, item]) => item);
  const passed = ids.size - computed.length;
  if (passed > 0 && passed === select.width) return ["*", ...computed];
  return [...[...ids].filter((id) => !select.items.has(id)), ...computed];
}

export function printSelect(select: Select, list: readonly string[]): string {
  const lines = [`SELECT ${list.join(", ") || "1 AS one"}`, `FROM ${select.from}`];
  if (select.where.length > 0) lines.push(`WHERE ${select.where.join("\n    AND ")}`);
  if (select.tail) lines.push(select.tail);
  return lines.join("\n  ");
}

export function printQuery(select: Select, list: readonly string[]): string {
  const preamble = select.earlier.length > 0 ? `WITH ${select.earlier.join(",\n")}\n` : "";
  return preamble + printSelect(select, list);
}

export function orderBy(order: readonly OrderKey[]): string {
  return order.length > 0 ? `ORDER BY ${order.map(orderTerm).join(", ")}` : "";
}
