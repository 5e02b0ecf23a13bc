import { fail, typeName, type DataType, type Span } from "@sluice/language";
import type { Dialect } from "../dialect/dialect";
import { failureSql } from "../dialect/failure";
import type { Site, TypedSql } from "./scope";
import { digitsOf, NULL, type Digits } from "./types";

/** A compiled part of an expression, with what is known of it beyond its type. */
export interface Operand extends TypedSql {
  readonly span?: Span;
  /** What messages call it: `the column "total"`, `the parameter region`. */
  readonly label?: string;
  readonly constant?: { readonly text: string | null };
  /** Of a quoted string: its text as written, and the values of the parameters in it. */
  readonly pieces?: readonly { readonly text: string; readonly written: boolean }[];
  /** A tighter bound than its type gives on the digits before the point. */
  readonly wholeDigits?: number;
}

export const NULL_OPERAND: Operand = { sql: "NULL", type: NULL, constant: { text: null } };

export function constantOf(dialect: Dialect, type: DataType, text: string | null): Operand {
  return { sql: dialect.literal(type, text), type, constant: { text } };
}

export function operandDigits(operand: Operand): Digits | undefined {
  const digits = digitsOf(operand.type);
  return digits && { whole: operand.wholeDigits ?? digits.whole, scale: digits.scale };
}

/** The engine's own cast, for where it is known to lose nothing. */
export function castSql(dialect: Dialect, sql: string, type: DataType): string {
  return `CAST(${sql} AS ${dialect.typeSql(type)})`;
}

/** Such as `the column "total" (LONG)`. */
export function described(operand: Operand): string {
  return `${operand.label ?? "this value"} (${typeName(operand.type)})`;
}

export function refuse(where: { readonly span?: Span }, code: string, message: string, hint: string): never {
  const sentence = message.charAt(0).toUpperCase() + message.slice(1);
  fail({ code, message: sentence, hint, ...(where.span && { at: { span: where.span } }) });
}

/** Refuses text that was meant to be numbers or dates, where it would be used as such or put in order. */
export function requireOrderable(operand: Pick<Operand, "doubt" | "span">): void {
  const { doubt, span } = operand;
  if (doubt)
    fail({
      code: "doubtful_column",
      message: doubt.message,
      hint: doubt.hint,
      ...(span && { at: { span } }),
    });
}

/** SQL that fails the run, naming the site. `{value}` in `cause` shows `valueSql`, which is text. */
export function failAt(
  site: Site,
  { code, cause, hint }: { readonly code: string; readonly cause: string; readonly hint?: string },
  valueSql?: string,
): string {
  const subject = site.column === undefined ? "The expression" : `Column "${site.column}"`;
  return failureSql(
    site.dialect,
    { code, message: `${subject} failed: ${cause}`, hint, at: site.at },
    valueSql,
  );
}
