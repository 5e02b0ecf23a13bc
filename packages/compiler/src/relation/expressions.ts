import {
  attempt,
  childrenOf,
  columnKey,
  type Expression,
  fail,
  type FieldPath,
  parseExpression,
} from "@sluice/language";
import { findColumn } from "../expression/columns";
import { compileCondition, compileExpression } from "../expression/compile";
import { textSql } from "../expression/convert";
import type { CompiledExpression, ExpressionScope, TypedSql } from "../expression/scope";
import { orderTerm, type Term } from "../plan/nodes";
import { atKey, type Context, filledIn, siteOf } from "./context";
import { qualifiedFields } from "./qualifiers";
import type { Field, Relation } from "./relation";

export type Compiled = CompiledExpression<Field> & Term;

export interface Use extends Partial<
  Omit<ExpressionScope<Field>, "columns" | "rowOrder" | "dialect" | "at">
> {
  /** The operator's key that holds the text. */
  readonly key: FieldPath;
  /** Operators to suggest when a name is ambiguous. */
  readonly sides?: readonly string[];
}

/** Compiles an expression over a relation. If it can depend on the rows' order, they must be `numbered`. */
export function expressionOver(
  context: Context,
  relation: Relation,
  source: string | Expression,
  use: Use,
): Compiled {
  return compileOver(compileExpression, context, relation, source, use);
}

export function conditionOver(
  context: Context,
  relation: Relation,
  source: string | Expression,
  use: Use,
): Compiled {
  return compileOver(compileCondition, context, relation, source, use);
}

function compileOver(
  compile: (tree: Expression, scope: ExpressionScope<Field>) => CompiledExpression<Field>,
  context: Context,
  relation: Relation,
  source: string | Expression,
  { key, column, groupBy, sides, ...options }: Use,
): Compiled {
  return atKey(context, key, () => {
    const tree = typeof source === "string" ? parseExpression(source) : source;
    const lookup = options.lookup ?? context.lookup;
    const columns = visibleFields(context, relation, columnPaths(tree, lookup), sides);
    const grouped = groupBy && new Set(groupBy.map(({ sql }) => sql));
    let ordered = false;
    const compiled = compile(tree, {
      mode: "window",
      referenceTime: context.referenceTime,
      ...siteOf(context, key, column),
      ...options,
      lookup,
      columns,
      groupBy: grouped && columns.filter(({ sql }) => context.blind || grouped.has(sql)),
      rowOrder: () => {
        ordered = true;
        return relation.order.length > 0
          ? relation.order.map(orderTerm)
          : [context.dialect.literal({ kind: "LONG" }, null)];
      },
    });
    const uses = [
      ...compiled.columns.map(({ sql }) => sql),
      ...(ordered ? relation.order.map(({ id }) => id) : []),
    ];
    return { ...compiled, uses };
  });
}

/** The column that a key such as `groupBy` names: as it is spelled, or quoted or qualified as in an expression. */
export function fieldNamed(context: Context, relation: Relation, name: string, key: FieldPath): Field {
  return atKey(context, key, () => {
    const path = pathOf(relation, name);
    return findColumn(visibleFields(context, relation, [path]), path);
  });
}

/** As `fieldNamed`, for a name as the document has it. */
export function fieldWritten(context: Context, relation: Relation, written: string, key: FieldPath): Field {
  return fieldNamed(context, relation, filledIn(context, written, key), key);
}

export function hasField(relation: Relation, name: string): boolean {
  const key = columnKey(name);
  return relation.fields.some((field) => columnKey(field.name) === key);
}

function pathOf(relation: Relation, name: string): readonly string[] {
  if (!/[."]/.test(name) || hasField(relation, name)) return [name];
  const parsed = attempt(() => parseExpression(name));
  return parsed.ok && parsed.value.kind === "column" ? parsed.value.path : [name];
}

function visibleFields(
  context: Context,
  relation: Relation,
  paths: readonly (readonly string[])[],
  sides: readonly string[] = [],
): readonly Field[] {
  const qualifiers = [...new Set([...sides, ...paths.flatMap((path) => path.slice(0, -1))])];
  if (!context.blind) return qualifiedFields(relation, qualifiers);
  const names = new Map(paths.map((path) => [columnKey(path.at(-1) ?? ""), path.at(-1) ?? ""]));
  return [...names.values()].map((name) => ({
    ...unknownField(name),
    through: qualifiers.map((operator) => ({ operator, name })),
  }));
}

/** Stands for a column that nothing is known about. */
export function unknownField(name: string): Field {
  return { name, type: { kind: "STRING" }, empty: true, sql: name, origin: name };
}

/** The columns that a tree names, also through CONDITION parameters. */
export function columnPaths(tree: Expression, lookup: Context["lookup"]): (readonly string[])[] {
  const paths: (readonly string[])[] = [];
  const pending = [{ tree, lookup }];
  // A condition that is inserted many times is walked once.
  const inserted = new Set<string>();
  for (const item of pending) {
    if (item.tree.kind === "column") paths.push(item.tree.path);
    const condition = conditionBehind(item);
    if (condition && !inserted.has(condition.text) && inserted.add(condition.text)) pending.push(condition);
    for (const child of childrenOf(item.tree)) pending.push({ tree: child, lookup: item.lookup });
  }
  return paths;
}

/** A tree with the lookup that its references are meant for. */
export interface Closure {
  readonly tree: Expression;
  readonly lookup: Context["lookup"];
}

/** What a reference to a CONDITION parameter stands for. Faults are left for the expression compiler to report. */
function conditionBehind({ tree, lookup }: Closure): (Closure & { readonly text: string }) | undefined {
  if (tree.kind !== "parameter") return undefined;
  const found = attempt((): (Closure & { text: string }) | undefined => {
    const { type, text, references } = lookup(tree.name);
    if (type !== "CONDITION" || text === null) return undefined;
    return {
      text,
      tree: parseExpression(text),
      lookup: (name) =>
        references?.get(name) ??
        fail({ code: "unknown_parameter", message: `No parameter is named ${name}.` }),
    };
  });
  return found.ok ? found.value : undefined;
}

/** The parts of a valid condition that must all hold. */
export function conjunctsOf(context: Context, condition: string): Closure[] {
  const parts: Closure[] = [];
  const pending: Closure[] = [{ tree: parseExpression(condition), lookup: context.lookup }];
  for (let item = pending.pop(); item; item = pending.pop()) {
    const { tree, lookup } = item;
    const inner = conditionBehind(item);
    if (inner) pending.push(inner);
    else if (tree.kind === "binary" && tree.operator === "AND")
      pending.push({ tree: tree.right, lookup }, { tree: tree.left, lookup });
    else parts.push(item);
  }
  return parts;
}

/** A value as text for a message. */
export function shown({ dialect }: Context, { sql, type }: TypedSql): string {
  return `coalesce(${textSql(dialect, sql, type)}, 'null')`;
}

const SHOWN_FIELDS = 8;

/** Text such as `id = 1, day = 2024-03-01`, to point at a row in a message. */
export function shownFields(context: Context, fields: readonly Field[]): Term {
  const first = fields.slice(0, SHOWN_FIELDS);
  const parts = first.map(
    (field, index) =>
      `${context.dialect.quoteText(`${index > 0 ? ", " : ""}${field.name} = `)} || ${shown(context, field)}`,
  );
  return { sql: parts.join(" || ") || "''", uses: first.map(({ sql }) => sql) };
}
