import { columnTerm } from "../plan/nodes";
import type { Context, OperatorNamed } from "../relation/context";
import { fieldWritten } from "../relation/expressions";
import type { Relation } from "../relation/relation";
import { firstOfEach, numbered, positioned } from "../relation/steps";

/** Keeps the first of the rows that agree in `by`, or in every column. */
export function distinct(operator: OperatorNamed<"distinct">, context: Context): Relation {
  const input = context.input(operator.input);
  if (operator.by?.length) {
    const keys = operator.by.map((name, index) =>
      columnTerm(fieldWritten(context, input, name, ["by", index]).sql),
    );
    const ordered = numbered(context, input);
    // No order means at most one row.
    return ordered.order.length > 0
      ? { ...ordered, node: firstOfEach(context, ordered.node, keys, ordered.order) }
      : input;
  }
  const { node, position } = positioned(context, input);
  const first = { id: context.newId("row"), sql: `min(${position})`, uses: [position] };
  const keys = [...new Set(input.fields.map(({ sql }) => sql))];
  return {
    ...input,
    node: { kind: "aggregate", owner: context.owner, input: node, keys, measures: [first] },
    order: [{ id: first.id }],
    inPlace: false,
    hidden: [],
  };
}
