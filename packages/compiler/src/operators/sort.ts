import { attempt, parseExpression } from "@sluice/language";
import { requireOrderable } from "../expression/operand";
import type { Definition, OrderKey } from "../plan/nodes";
import { atKey, type Context, type OperatorNamed } from "../relation/context";
import { expressionOver, fieldNamed, hasField } from "../relation/expressions";
import type { Relation } from "../relation/relation";
import { extended } from "../relation/steps";

/** Only notes the order. The rows are sorted where it matters, and those that tie keep the order they had. */
export function sort(operator: OperatorNamed<"sort">, context: Context): Relation {
  const input = context.input(operator.input);
  const definitions: Definition[] = [];
  const keys = operator.by.map((written, index): OrderKey => {
    const { subject, ...direction } = hasField(input, written)
      ? { subject: written }
      : withoutDirection(written);
    const key = ["by", index];
    const value = isFormula(input, subject)
      ? expressionOver(context, input, subject, { key, mode: "scalar" })
      : undefined;
    const column = value ?? fieldNamed(context, input, subject, key);
    atKey(context, key, () => requireOrderable(column));
    if (!value) return { id: column.sql, ...direction };
    const id = context.newId("key");
    definitions.push({ ...value, id });
    return { id, ...direction };
  });
  const seen = new Set<string>();
  const order = [...keys, ...input.order].filter(({ id }) => !seen.has(id) && seen.add(id));
  return { ...input, node: extended(context, input.node, definitions), order };
}

function withoutDirection(written: string): Omit<OrderKey, "id"> & { subject: string } {
  const [ordered, nulls] = withoutSuffix(written, /\snulls +(first|last)$/i);
  const [subject, direction] = withoutSuffix(ordered, /\s(asc|desc)$/i);
  return { subject, descending: direction === "desc", nullsFirst: nulls === "first" };
}

function withoutSuffix(written: string, suffix: RegExp): [rest: string, word?: string] {
  const text = written.trim();
  const found = suffix.exec(text);
  return [text.slice(0, found?.index).trim(), found?.[1]?.toLowerCase()];
}

function isFormula(input: Relation, subject: string): boolean {
  if (hasField(input, subject)) return false;
  const tree = attempt(() => parseExpression(subject));
  // A bare number or text would sort nothing, so it is reported as an unknown column.
  return tree.ok && !["column", "number", "string", "parameter"].includes(tree.value.kind);
}
