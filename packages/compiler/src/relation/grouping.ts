import type { Definition } from "../plan/nodes";
import type { Context } from "./context";
import { fieldNamed } from "./expressions";
import { type Field, type Relation, unhidden } from "./relation";

export function groupFields(context: Context, input: Relation, names: readonly string[] = []): Field[] {
  return names.map((name, index) => fieldNamed(context, input, name, ["groupBy", index]));
}

/** One row for each group. They are ordered by their keys, so that a run always writes the same bytes. */
export function grouped(
  { owner }: Context,
  input: Relation,
  keys: readonly Field[],
  measures: readonly { readonly field: Field; readonly definition: Definition }[],
): Relation {
  const ids = [...new Set(keys.map(({ sql }) => sql))];
  return {
    node: {
      kind: "aggregate",
      owner,
      input: input.node,
      keys: ids,
      measures: measures.map((it) => it.definition),
    },
    order: ids.map((id) => ({ id })),
    inPlace: false,
    fields: [...keys.map(unhidden), ...measures.map(({ field }) => field)],
    hidden: [],
    lineage: input.lineage,
  };
}
