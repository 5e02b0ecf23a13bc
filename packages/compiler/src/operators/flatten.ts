import { fail, typeName } from "@sluice/language";
import { columnTerm } from "../plan/nodes";
import { type Context, type OperatorNamed, placeOf } from "../relation/context";
import { fieldWritten } from "../relation/expressions";
import { type Field, prefixedWhereTaken, type Relation } from "../relation/relation";
import { defined, extended } from "../relation/steps";
import { unnested } from "../relation/unnesting";

/** A list becomes rows and a record becomes columns; a list of records, both. */
export function flatten(operator: OperatorNamed<"flatten">, context: Context): Relation {
  const input = context.input(operator.input);
  const column = fieldWritten(context, input, operator.column, ["column"]);
  const { type } = column;
  if (type.kind === "RECORD") return spread(context, input, column);
  if (type.kind === "LIST") {
    const element = { ...column, type: type.element, sql: context.newId(column.name) };
    const { node, order } = unnested(context, input, columnTerm(column.sql), element.sql);
    return spread(context, { ...input, node, order, fields: replaced(input, column, [element]) }, element);
  }
  if (column.empty) return input;
  return fail({
    code: "not_nested",
    message: `${column.name} is ${typeName(type)}, but only a list or a record can be flattened.`,
    hint: type.kind === "STRING" ? "Turn the text into a list first, with SPLIT." : undefined,
    at: placeOf(context, ["column"]),
  });
}

function spread(context: Context, input: Relation, record: Field): Relation {
  if (record.type.kind !== "RECORD") return input;
  const { relational, quoteName } = context.dialect;
  const parts = record.type.fields.map(({ name, type }) =>
    defined(context, name, {
      sql: relational.recordField(record.sql, quoteName(name)),
      uses: [record.sql],
      type,
    }),
  );
  const added = prefixedWhereTaken(
    replaced(input, record, []),
    parts.map(({ field }) => field),
    record.name,
  );
  const node = extended(
    context,
    input.node,
    parts.map(({ definition }) => definition),
  );
  return { ...input, node, fields: replaced(input, record, added) };
}

function replaced({ fields }: Relation, old: Field, replacements: readonly Field[]): Field[] {
  return fields.flatMap((field) => (field.sql === old.sql ? replacements : [field]));
}
