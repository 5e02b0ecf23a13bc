import {
  attempt,
  didYouMean,
  fail,
  parseExpression,
  ProblemError,
  within,
  type Span,
} from "@sluice/language";
import { spell, valueDataType, type Lookup, type Value } from "@sluice/parameters";
import { primitive } from "../dialect/template";
import { asBoolean } from "./coerce";
import { findColumn, matchingColumns } from "./columns";
import type { Context, Node } from "./context";
import { constantOf, refuse, type Operand } from "./operand";
import type { VisibleColumn } from "./scope";
import { fieldNamed, NULL, STRING } from "./types";

export function columnOperand(column: VisibleColumn, span: Span, { scope, usage, inside }: Context): Operand {
  const label = `the column "${column.name}"`;
  if (scope.mode === "aggregate" && !inside && !scope.groupBy?.some((key) => key.sql === column.sql)) {
    refuse(
      { span },
      "not_aggregated",
      `${label} has many values in a group.`,
      "Add it to groupBy, or put it inside a function such as SUM, MAX or FIRST.",
    );
  }
  usage.columns.add(column);
  // A column without values is text only for want of evidence.
  if (column.empty && column.type.kind === "STRING") return { sql: column.sql, type: NULL, label };
  return { sql: column.sql, type: column.type, label, ...(column.doubt && { doubt: column.doubt }) };
}

/** A column, or a field of a column of records: `address.city`. */
export function compileColumn({ path, span }: Node<"column">, context: Context): Operand {
  const { dialect, scope } = context;
  const startsWithRecord = (length: number): boolean =>
    matchingColumns(scope.columns, path.slice(0, length)).some(({ type }) => type.kind === "RECORD");
  let length = path.length;
  if (length > 1 && matchingColumns(scope.columns, path).length === 0) {
    const recordEnd = path.findLastIndex((_, index) => startsWithRecord(index + 1));
    if (recordEnd >= 0) length = recordEnd + 1;
  }
  let operand = columnOperand(findColumn(scope.columns, path.slice(0, length), span), span, context);
  for (const name of path.slice(length)) {
    const fields = operand.type.kind === "RECORD" ? operand.type.fields : [];
    const names = fields.map((field) => field.name);
    const field =
      fieldNamed(fields, name) ??
      refuse(
        { span },
        "unknown_column",
        `${operand.label} has no field named ${name}.`,
        didYouMean(name, names) ?? `Its fields are: ${names.join(", ") || "none"}.`,
      );
    const sql = primitive(dialect, "field", operand.sql, dialect.quoteText(field.name));
    operand = { sql, type: field.type, label: `the field "${field.name}"` };
  }
  return operand;
}

export function valueOf(name: string, span: Span, context: Context): Value {
  context.usage.parameters.add(name);
  return within({ span }, () => context.lookup(name));
}

export function compileParameter({ name, span }: Node<"parameter">, context: Context): Operand {
  const value = valueOf(name, span, context);
  const label = `the parameter ${name}`;
  if (value.type === "CONDITION") return { ...insertCondition(name, value, span, context), label };
  if (value.type === "SQL") {
    const hint = "Give it the type CONDITION, or use it in a source's custom SQL.";
    refuse({ span }, "wrong_type", `${label} is SQL, which an expression cannot hold.`, hint);
  }
  return { ...constantOf(context.dialect, valueDataType(value), value.text), label };
}

function insertCondition(name: string, value: Value, span: Span, context: Context): Operand {
  const lookup: Lookup = (inner) =>
    value.references?.get(inner) ??
    fail({
      code: "unknown_parameter",
      message: `It refers to ${inner}, but a value that comes from outside the documents cannot refer to parameters.`,
      hint: "Write the value itself into the condition.",
    });
  const inner = { ...context, lookup, pinnedSpan: context.pinnedSpan ?? span };
  const result = attempt(() =>
    asBoolean(context.compile(parseExpression(value.text ?? ""), inner), "a condition", inner),
  );
  if (result.ok) return result.value;
  // Positions inside the value mean nothing in the text that refers to it.
  throw new ProblemError(
    result.problems.map((problem) => ({
      ...problem,
      message: `In the condition ${name}: ${problem.message}`,
      at: { parameter: name, span },
    })),
  );
}

export function compileString({ parts }: Node<"string">, context: Context): Operand {
  const texts = parts.map((part) =>
    part.kind === "text" ? part.text : spell(valueOf(part.name, part.span, context)),
  );
  const names = parts.flatMap((part) => (part.kind === "reference" ? [part.name] : []));
  const pieces = texts.map((text, index) => ({ text, written: parts[index]!.kind === "text" }));
  const constant = { ...constantOf(context.dialect, STRING, texts.join("")), pieces };
  return names.length === 0
    ? constant
    : { ...constant, label: `the text with the parameter ${names.join(" and ")}` };
}
