import { columnKey, fail } from "@sluice/language";
import { comparable } from "../expression/coerce";
import type { ColumnId, PlanNode } from "../plan/nodes";
import { atKey, type Context, placeOf, siteOf } from "./context";
import { labelled, type Relation } from "./relation";
import { stacked } from "./stacking";
import { filtered } from "./steps";

/**
 * The distinct rows of the first input for which `test` holds, in their order there. Nulls equal each other.
 * `test` is an aggregate over the positions of the inputs that have the row.
 */
export function setOperation(
  context: Context,
  references: readonly string[],
  test: (inputId: ColumnId) => string,
): Relation {
  const inputs = references.map(context.input);
  requireSameColumns(context, references, inputs);
  const { relation, inputId, positionId } = stacked(context, inputs);
  const kept = { id: context.newId("kept"), sql: test(inputId), uses: [inputId] };
  const first = {
    id: context.newId("row"),
    sql: `min(CASE WHEN ${inputId} = 0 THEN ${positionId} END)`,
    uses: [inputId, positionId],
  };
  const keys = relation.fields.map(({ sql }) => sql);
  const groups: PlanNode = {
    kind: "aggregate",
    owner: context.owner,
    input: relation.node,
    keys,
    measures: [kept, first],
  };
  return {
    ...relation,
    node: filtered(context, groups, { sql: kept.id, uses: [kept.id] }),
    order: [{ id: first.id }],
  };
}

function requireSameColumns(
  context: Context,
  references: readonly string[],
  inputs: readonly Relation[],
): void {
  const all = new Map(
    inputs
      .toReversed()
      .flatMap(({ fields }) => fields.map((field) => [columnKey(field.name), field] as const)),
  );
  for (const [index, { fields }] of inputs.entries()) {
    const own = new Map(fields.map((field) => [columnKey(field.name), field]));
    const key = ["inputs", index];
    for (const [name, first] of all) {
      const field =
        own.get(name) ??
        fail({
          code: "columns_differ",
          message: `${context.nameOf(references[index] ?? "")} has no column named ${first.name}, so its rows cannot be compared with the others.`,
          hint: "Give the inputs the same columns first, with a keep rule.",
          at: placeOf(context, key),
        });
      // Compared as text, 1.5 would silently differ from 1.50.
      if (field !== first)
        atKey(context, key, () =>
          comparable(labelled(first), labelled(field), siteOf(context, key, field.name)),
        );
    }
  }
}
