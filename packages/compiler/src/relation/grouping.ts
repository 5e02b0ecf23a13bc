import type { Definition } from "../plan/nodes";
import type { Context } from "./context";
import { hasField } from "./expressions";
import { keyOf, withoutSuffix } from "./keys";
import { type Field, type Relation, unhidden } from "./relation";
import { extended, numbered } from "./steps";

/** The `groupBy` keys, each a column or a formula with an optional `AS name`, and the numbered rows that have them. */
export function groupKeys(
  context: Context,
  reference: string,
  entries: readonly string[] = [],
): { input: Relation; groupBy: Field[] } {
  const input = numbered(context, context.input(reference));
  const keys = entries.map((entry, index) => {
    const [text, name] = hasField(input, entry) ? [entry] : withoutSuffix(entry, /\sAS +([\p{L}\p{N}_]+)$/iu);
    return keyOf(context, input, text, ["groupBy", index], name);
  });
  const node = extended(
    context,
    input.node,
    keys.flatMap(({ definitions }) => definitions),
  );
  return { input: { ...input, node }, groupBy: keys.map(({ field }) => field) };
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
