import { columnKey, fail } from "@sluice/language";
import type { VisibleColumn } from "../expression/scope";
import type { SourceColumn } from "../facts";
import type { ColumnId, OrderKey, PlanNode } from "../plan/nodes";

/** A column as operators see it. */
export interface Field extends VisibleColumn {
  readonly sql: ColumnId;
  /** Stays the same when the column is renamed or replaced in place, so that qualified names still find it. */
  readonly origin: ColumnId;
  /** A hidden key's own name. Its `name` is qualified, so that the bare name is not ambiguous. */
  readonly keyName?: string;
}

export interface Rows {
  readonly node: PlanNode;
  /** What the rows are ordered by. Nothing is sorted until a statement or a window needs it. */
  readonly order: readonly OrderKey[];
  /** True when rows that tie in `order` arrive in their proper order. Otherwise no two rows tie. */
  readonly inPlace: boolean;
}

/** What an operator gives. */
export interface Relation extends Rows {
  readonly fields: readonly Field[];
  /** Keys that `using` merged away. Only a qualified name finds them. */
  readonly hidden: readonly Field[];
  readonly lineage: Lineage;
}

/** The operators that rows came through. */
export interface Lineage {
  /** Absent for a step inside an operator. */
  readonly operator?: string;
  readonly fields: readonly Field[];
  readonly inputs: readonly Lineage[];
  /** The new origin of each column of the inputs. Absent when they stay as they are. */
  readonly origins?: ReadonlyMap<ColumnId, ColumnId>;
}

export function describe({ name, type, doubt, drift, empty }: SourceColumn): SourceColumn {
  return { name, type, ...(doubt && { doubt }), ...(drift && { drift }), ...(empty && { empty }) };
}

/** The field as the expression compiler's messages name it. */
export function labelled(field: Field): Field & { readonly label: string } {
  return { ...field, label: `the column "${field.name}"` };
}

export function requireDistinctNames(columns: readonly { readonly name: string }[], hint?: string): void {
  const seen = new Set<string>();
  for (const { name } of columns) {
    const key = columnKey(name);
    if (key === "") fail({ code: "empty_column_name", message: "A column would have no name." });
    if (seen.has(key))
      fail({ code: "duplicate_column", message: `Two columns would be named ${name}.`, hint });
    seen.add(key);
  }
}

/** Names columns that will stand beside `fields`. One whose name is taken gets `prefix_` in front, as often as that takes. */
export function prefixedWhereTaken<C extends SourceColumn>(
  fields: readonly SourceColumn[],
  added: readonly C[],
  prefix: string,
): C[] {
  const existing = new Set(fields.map(({ name }) => columnKey(name)));
  const taken = new Set([...existing, ...added.map(({ name }) => columnKey(name))]);
  return added.map((column) => {
    if (!existing.has(columnKey(column.name))) return column;
    let name = column.name;
    while (taken.has(columnKey(name))) name = `${prefix}_${name}`;
    taken.add(columnKey(name));
    return { ...column, name };
  });
}

/** The field as a visible column. */
export function unhidden(field: Field): Field {
  return field.keyName === undefined ? field : { ...field, name: field.keyName, keyName: undefined };
}
