import type { DataType, Place } from "@sluice/language";
import type { Lookup } from "@sluice/parameters";
import type { Dialect } from "../dialect/dialect";
import type { Doubt, SourceColumn } from "../facts";

/** SQL with its type. The SQL is safe as an operand, and has exactly this type in the engine. */
export interface TypedSql {
  readonly sql: string;
  readonly type: DataType;
  /** Carried by text that is still a doubted column's value, such as `TRIM(score)`. */
  readonly doubt?: Doubt;
  /** True when it is always null, so that it can be used as any type. */
  readonly empty?: boolean;
}

export interface VisibleColumn extends SourceColumn {
  /** How the query refers to it: `"amount"`, `l."id"`. */
  readonly sql: string;
  /** The operators that it came through, each with the name that it had there. Read only for a qualified name. */
  readonly through?: readonly { readonly operator: string; readonly name: string }[];
}

/** Where SQL is being written, so that its problems and failures name the place. */
export interface Site {
  readonly dialect: Dialect;
  /** The document, operator and field. */
  readonly at?: Place;
  /** The column being computed, if there is one. */
  readonly column?: string;
}

export interface ExpressionScope<C extends VisibleColumn = VisibleColumn> extends Site {
  /** Indexed once for each array, so pass the same one again where you can. */
  readonly columns: readonly C[];
  readonly lookup: Lookup;
  /** An ISO instant: what `NOW()` gives. */
  readonly referenceTime: string;
  /** `scalar` sees one row; `window` may also use OVER; `aggregate` gives one value for a group. */
  readonly mode: "scalar" | "window" | "aggregate";
  /** In an aggregate, those of `columns` that may stand outside an aggregate function. */
  readonly groupBy?: readonly C[];
  /** The ORDER BY terms that give the rows' order. Called only when the result depends on that order. */
  readonly rowOrder?: () => readonly string[];
  /** What `%MACRO_INPUT%` stands for. */
  readonly macroInput?: C;
  /** A SQL condition that every aggregate function is limited to, as in a pivot. */
  readonly aggregateFilter?: string;
}

export interface CompiledExpression<C extends VisibleColumn = VisibleColumn> extends TypedSql {
  readonly columns: readonly C[];
  readonly parameters: readonly string[];
  /** True when it has an aggregate function. */
  readonly aggregated: boolean;
  /** True when it has a window function, which cannot stand in a WHERE. */
  readonly windowed: boolean;
  /** True when some row could make it fail, so that it must not see rows that an earlier filter drops. */
  readonly mayFail: boolean;
  /** True when two evaluations can differ, as with `RANDOM()`. */
  readonly volatile: boolean;
  /** Set when the whole expression is a constant. `text` is spelled as `Value.text` is. */
  readonly constant?: { readonly text: string | null };
}
