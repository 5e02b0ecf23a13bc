import { requireOrderable } from "../expression/operand";
import type { Definition, OrderKey } from "../plan/nodes";
import { atKey, type Context, type OperatorNamed } from "../relation/context";
import { hasField } from "../relation/expressions";
import { keyOf, withoutSuffix } from "../relation/keys";
import type { Relation } from "../relation/relation";
import { extended } from "../relation/steps";

/** Only notes the order. The rows are sorted where it matters, and those that tie keep the order they had. */
export function sort(operator: OperatorNamed<"sort">, context: Context): Relation {
  const input = context.input(operator.input);
  const computed: Definition[] = [];
  const keys = operator.by.map((written, index): OrderKey => {
    const { subject, ...direction } = hasField(input, written)
      ? { subject: written }
      : withoutDirection(written);
    const { field, definitions } = keyOf(context, input, subject, ["by", index]);
    atKey(context, ["by", index], () => requireOrderable(field));
    computed.push(...definitions);
    return { id: field.sql, ...direction };
  });
  const seen = new Set<string>();
  const order = [...keys, ...input.order].filter(({ id }) => !seen.has(id) && seen.add(id));
  return { ...input, node: extended(context, input.node, computed), order };
}

function withoutDirection(written: string): Omit<OrderKey, "id"> & { subject: string } {
  const [ordered, nulls] = withoutSuffix(written, /\snulls +(first|last)$/i);
  const [subject, direction] = withoutSuffix(ordered, /\s(asc|desc)$/i);
  return {
    subject,
    descending: direction?.toLowerCase() === "desc",
    nullsFirst: nulls?.toLowerCase() === "first",
  };
}
