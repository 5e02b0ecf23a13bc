import { type Column, fail } from "@sluice/language";
import type { SourceColumn } from "../facts";
import type { ColumnId } from "../plan/nodes";
import { POSITION_COLUMN } from "../program";
import type { Context, Lowered, OperatorNamed } from "../relation/context";
import { describe, type Relation } from "../relation/relation";

export function source(operator: OperatorNamed<"source">, context: Context): Lowered {
  const columns = context.facts.sources.find(({ node }) => node === context.owner.id)?.columns;
  if (!columns) return { need: { kind: "source" } };
  if (columns.length === 0)
    fail({
      code: "no_columns",
      message: `No columns were found for ${operator.name}.`,
      hint: "Declare its columns, so that the flow can run when there is nothing to read.",
    });
  return scanOf(context, columns);
}

export function scanOf({ owner, newId, dialect }: Context, columns: readonly SourceColumn[]): Relation {
  const fields = columns.map((column) => {
    const id = newId(column.name);
    return { ...describe(column), sql: id, origin: id };
  });
  const scanned = new Map<ColumnId, Column>(fields.map(({ sql, name, type }) => [sql, { name, type }]));
  if (dialect.relational.readsInPieces)
    scanned.set(newId("position"), { name: POSITION_COLUMN, type: { kind: "LONG" } });
  return {
    node: { kind: "scan", owner, columns: scanned },
    order: [],
    inPlace: true,
    fields,
    hidden: [],
    lineage: { fields: [], inputs: [] },
  };
}
