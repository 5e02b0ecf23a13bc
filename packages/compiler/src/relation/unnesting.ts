import type { ColumnId, Term } from "../plan/nodes";
import type { Context } from "./context";
import type { Rows } from "./relation";

/** A row for each element of a list, in the list's order. Gives the id of the element's position too. */
export function unnested(
  context: Context,
  input: Rows,
  list: Term,
  element: ColumnId,
): Rows & { position: ColumnId } {
  const position = context.newId("position");
  // Rows that are in place stay so, with each one's elements in order.
  const order = input.inPlace ? input.order : [...input.order, { id: position }];
  const node = { kind: "unnest", owner: context.owner, input: input.node, list, element, position } as const;
  return { node, order, inPlace: input.inPlace, position };
}
