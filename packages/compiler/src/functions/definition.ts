import type { DataType, ScalarTypeName } from "@sluice/language";
import type { Template } from "../dialect/dialect";
import type { Context } from "../expression/context";
import type { Operand } from "../expression/operand";

/** What an argument must be. See expression/arguments.ts for how each is checked. */
export type ArgumentKind =
  | "any"
  | "text"
  | "number"
  | "double"
  | "whole"
  | "long"
  | "boolean"
  /** A DATE, DATETIME or TIMESTAMP as it is; the next three convert it. */
  | "time"
  | "date"
  | "wallClock"
  | "instant"
  | "list"
  | "json"
  /** Any type that has an order. */
  | "ordered"
  /** Arguments of these two kinds are given one type. */
  | "same"
  | "sameOrdered"
  /** The rest must be known before the run. */
  | "fixedText"
  | "fixedWhole"
  | "fraction"
  | "pattern"
  | "regex"
  | "group"
  | "path"
  | "unit"
  | "zone";

export type ResultKind =
  | Exclude<ScalarTypeName, "VARCHAR" | "NUMERIC" | "DECIMAL">
  | "LIST<STRING>"
  /** The type of the first argument, its elements, or a list of it. */
  | "same"
  | "element"
  | "list"
  /** Worked out by `compile`. */
  | "number"
  | "time"
  | "any";

export interface FunctionEntry {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly description: string;
  /** In order. A name that ends in `?` is optional, and one that ends in `...` is given once or more. */
  readonly takes: Readonly<Record<string, ArgumentKind>>;
  /** Expressions for the optional arguments that are left out. */
  readonly defaults?: readonly string[];
  readonly returns: ResultKind;
  /** An expression and its result as text, which the tests run and the reference page shows. */
  readonly example: readonly [expression: string, result: string | null];
  /**
   * SQL that the engines share, or for an aggregate or window function its name. Without this or
   * `compile`, each dialect has the SQL.
   */
  readonly sql?: Template;
  /** For a function whose type or SQL depends on its arguments. `emit` writes the call as `sql` would. */
  readonly compile?: (args: Operand[], context: Context, emit: Emit) => Operand;
  /** A condition on the arguments, without which the run fails. `{value}` in `cause` is the first of them. */
  readonly requires?: { readonly sql: Template; readonly cause: string };
  /** Set when the SQL gives null for arguments that make no sense: the run then fails with this cause. */
  readonly failsWith?: string;
  /** With `failsWith`: a condition on the arguments, without which they make no sense either. */
  readonly domain?: Template;
  /** A bound on the digits of a whole result, which keeps arithmetic on it in small types. */
  readonly digits?: number;
  /** Its text is still a doubted column's value, so it cannot be put in order either. */
  readonly keepsDoubt?: true;
  /** Its later arguments are not always evaluated. */
  readonly lazy?: true;
  /** Its result depends on the order of the rows. */
  readonly ordered?: true;
  /** It gathers all its values, so that DISTINCT and their order both matter. */
  readonly collects?: true;
  /** Without a frame, its window is the whole partition. */
  readonly wholePartition?: true;
  readonly ignoresNulls?: true;
  /** It may be written without parentheses. */
  readonly bare?: true;
}

/** With `sql`, it writes that instead: another template, or another aggregate over the same rows. */
export type Emit = (args: readonly Operand[], type: DataType, sql?: Template) => Operand;

export type Category =
  | "Text"
  | "Patterns"
  | "Numbers"
  | "Dates and times"
  | "Conditions"
  | "Conversion"
  | "Hashes and encodings"
  | "JSON"
  | "Lists"
  | "Aggregates"
  | "Windows";

export interface FunctionDefinition extends FunctionEntry {
  readonly category: Category;
  /** Such as `SUBSTR(text, start, [length])`. */
  readonly signature: string;
}
