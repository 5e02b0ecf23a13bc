import type { GraphNode } from "@sluice/documents";
import type { Column, DataType } from "@sluice/language";
import type { Pushdown } from "../program";
import type { Variation } from "../sweep";

/** A column's name in the SQL. Users' names appear only where rows enter and leave, so none can clash. */
export type ColumnId = string;

/** A piece of SQL and the columns that it reads. */
export interface Term {
  readonly sql: string;
  readonly uses: readonly ColumnId[];
  readonly windowed?: boolean;
  readonly mayFail?: boolean;
}

export interface Definition extends Term {
  readonly id: ColumnId;
  /** The user's name for it, if it has one. */
  readonly name?: string;
}

export interface OrderKey {
  readonly id: ColumnId;
  readonly descending?: boolean;
  readonly nullsFirst?: boolean;
  /** It is only the order in which the rows came. */
  readonly incidental?: boolean;
}

/** That a column equals a value which a sweep changes. No two different values of the column can. */
export interface Selection {
  readonly column: ColumnId;
  readonly type: DataType;
  /** The value, and its one spelling if it is a constant. */
  readonly sql: string;
  readonly text?: string;
}

export type JoinKind = "inner" | "left" | "right" | "full";

/** Every operator is lowered to these. A node passes on its input's columns, unless it says otherwise. */
export type PlanNode = { readonly owner: GraphNode } & (
  | { readonly kind: "scan"; readonly columns: ReadonlyMap<ColumnId, Column> }
  /** Rows that were computed for a whole sweep. Its columns are named by their ids. */
  | { readonly kind: "table"; readonly view: string; readonly width: number }
  /** No definition uses another of the same node. */
  | { readonly kind: "extend"; readonly input: PlanNode; readonly definitions: readonly Definition[] }
  | {
      readonly kind: "filter";
      readonly input: PlanNode;
      readonly condition: Term;
      /** Comparisons that hold for every row that passes. Their `column` is an id. */
      readonly implies: readonly Pushdown[];
      /** In a sweep, when it changes with fewer names than its operator does. */
      readonly variation?: Variation;
      readonly selects?: Selection;
    }
  /** Gives its keys and measures alone. */
  | {
      readonly kind: "aggregate";
      readonly input: PlanNode;
      readonly keys: readonly ColumnId[];
      readonly measures: readonly Definition[];
    }
  | {
      readonly kind: "join";
      readonly how: JoinKind;
      readonly left: PlanNode;
      readonly right: PlanNode;
      /** The columns that come from the right. The left has none of these ids. */
      readonly rightIds: ReadonlySet<ColumnId>;
      readonly condition: Term;
    }
  /** The rows of each input in turn. Gives only the defined columns, which are the same for each. */
  | {
      readonly kind: "union";
      readonly branches: readonly { readonly input: PlanNode; readonly definitions: readonly Definition[] }[];
    }
  | {
      readonly kind: "limit";
      readonly input: PlanNode;
      readonly order: readonly OrderKey[];
      readonly rows: number;
    }
  | {
      readonly kind: "unnest";
      readonly input: PlanNode;
      readonly list: Term;
      readonly element: ColumnId;
      readonly position: ColumnId;
    }
);

export type NodeOf<Kind extends PlanNode["kind"]> = Extract<PlanNode, { kind: Kind }>;

/** What a statement is for. */
export type Purpose =
  | { readonly kind: "check"; readonly severity: "error" | "warning" }
  | { readonly kind: "assign"; readonly parameter: string; readonly type: DataType }
  | { readonly kind: "output"; readonly columns: readonly Column[] };

/** Where rows leave the plan. Each becomes a statement. */
export interface Root {
  readonly owner: GraphNode;
  readonly purpose: Purpose;
  readonly input: PlanNode;
  readonly select: readonly (Term & { readonly name: string })[];
  readonly order: readonly OrderKey[];
}

export function inputsOfNode(node: PlanNode): readonly PlanNode[] {
  if (node.kind === "scan" || node.kind === "table") return [];
  if (node.kind === "join") return [node.left, node.right];
  return node.kind === "union" ? node.branches.map((branch) => branch.input) : [node.input];
}

export function termsOf(node: PlanNode): readonly Term[] {
  if ("condition" in node) return [node.condition];
  if ("definitions" in node) return node.definitions;
  if ("measures" in node) return node.measures;
  if ("branches" in node) return node.branches.flatMap(({ definitions }) => definitions);
  return "list" in node ? [node.list] : [];
}

export function withInputs(node: PlanNode, other: (input: PlanNode) => PlanNode): PlanNode {
  if (node.kind === "scan" || node.kind === "table") return node;
  if (node.kind === "join") return { ...node, left: other(node.left), right: other(node.right) };
  if (node.kind !== "union") return { ...node, input: other(node.input) };
  return { ...node, branches: node.branches.map((branch) => ({ ...branch, input: other(branch.input) })) };
}

/** The nodes that the roots reach, each after its inputs. Plans are too deep for recursion. */
export function nodesOf(roots: readonly Root[]): PlanNode[] {
  const ordered = new Set<PlanNode>();
  const stack = roots.map((root) => root.input).reverse();
  for (let node = stack.at(-1); node; node = stack.at(-1)) {
    const waiting = ordered.has(node) ? [] : inputsOfNode(node).filter((input) => !ordered.has(input));
    if (waiting.length > 0) stack.push(...waiting.reverse());
    else ordered.add(stack.pop() as PlanNode);
  }
  return [...ordered];
}

export function columnTerm(id: ColumnId): Term {
  return { sql: id, uses: [id] };
}

export function orderTerm({ id, descending, nullsFirst }: OrderKey): string {
  return `${id}${descending ? " DESC" : ""} NULLS ${nullsFirst ? "FIRST" : "LAST"}`;
}

/** The value that an earlier step of a walk has put under this key. */
export function known<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key): Value {
  const value = map.get(key);
  if (value === undefined) throw new Error("A step of the plan was reached before its input.");
  return value;
}
