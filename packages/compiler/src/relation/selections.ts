import { comparable } from "../expression/coerce";
import type { NodeOf, PlanNode, Selection } from "../plan/nodes";
import type { Sweep, Variation } from "../sweep";
import { comparesAlike } from "./comparisons";
import { type Context, siteOf } from "./context";
import { type Closure, conditionOver, conjunctsOf, expressionOver } from "./expressions";
import type { Relation } from "./relation";

type Filter = NodeOf<"filter">;

/**
 * In a sweep, a filter becomes one node for each part of its condition, so that a part such as `region = $region`
 * can be told from the rest. Those come last. The condition must not be able to fail, since a part may guard another.
 */
export function filteredByParts(
  context: Context,
  sweep: Sweep,
  input: Relation,
  whole: Filter,
  text: string,
): PlanNode {
  const parts = conjunctsOf(context, text).map((part) => partOf(context, sweep, input, part));
  if (!parts.some(({ selects }) => selects)) return whole;
  const rank = ({ selects, variation }: (typeof parts)[number]): number =>
    selects ? 1 : variation === 0 ? 0 : 2;
  return parts
    .toSorted((a, b) => rank(a) - rank(b))
    .reduce<PlanNode>(
      (node, part, index) => ({
        ...whole,
        ...part,
        input: node,
        implies: index === parts.length - 1 ? whole.implies : [],
      }),
      whole.input,
    );
}

function partOf(
  context: Context,
  sweep: Sweep,
  input: Relation,
  { tree, lookup }: Closure,
): Pick<Filter, "condition" | "variation" | "selects"> {
  let variation: Variation = 0;
  const condition = conditionOver(context, input, tree, {
    key: ["condition"],
    lookup: (name) => {
      variation |= sweep.variationOf(context.owner.frame, name);
      return lookup(name);
    },
  });
  // A part that came out of a CONDITION parameter changes with whatever that does.
  if (lookup !== context.lookup) return { condition };
  return {
    condition,
    variation,
    selects: variation === 0 ? undefined : selectionIn(context, input, { tree, lookup }),
  };
}

function selectionIn(context: Context, input: Relation, { tree }: Closure): Selection | undefined {
  if (tree.kind !== "binary" || tree.operator !== "=") return undefined;
  const [subject, other] = tree.left.kind === "column" ? [tree.left, tree.right] : [tree.right, tree.left];
  if (subject.kind !== "column") return undefined;
  const [column, value] = [subject, other].map((side) =>
    expressionOver(context, input, side, { key: ["condition"] }),
  );
  if (!column || !value || value.uses.length > 0 || value.volatile) return undefined;
  const [left, right] = comparable(column, value, siteOf(context, ["condition"]));
  // Were the column converted, several of its values could equal this one.
  if (left.sql !== column.sql || !comparesAlike(left.type, "=", right.type)) return undefined;
  return { column: column.sql, type: column.type, sql: right.sql, text: right.constant?.text ?? undefined };
}
