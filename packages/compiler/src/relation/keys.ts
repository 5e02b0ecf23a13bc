import { attempt, fail, type FieldPath, parseExpression } from "@sluice/language";
import type { Definition } from "../plan/nodes";
import type { Context } from "./context";
import { expressionOver, fieldWritten, hasField } from "./expressions";
import type { Field, Relation } from "./relation";
import { defined } from "./steps";

export interface Key {
  readonly field: Field;
  /** Empty when the key is a column that the input has. */
  readonly definitions: readonly Definition[];
}

/** A column or a formula to sort or group by. */
export function keyOf(context: Context, input: Relation, text: string, key: FieldPath, name?: string): Key {
  const column = isFormula(input, text) ? undefined : fieldWritten(context, input, text, key);
  if (column && name === undefined) return { field: column, definitions: [] };
  const value = column
    ? { ...column, uses: [column.sql] }
    : expressionOver(context, input, text, {
        key,
        column: name,
        mode: "scalar",
        lookup: bracedOnly(context, text),
      });
  const { field, definition } = defined(context, name ?? text, value);
  return { field, definitions: [definition] };
}

function isFormula(input: Relation, text: string): boolean {
  if (hasField(input, text)) return false;
  const tree = attempt(() => parseExpression(text));
  // A bare number or text would sort and group nothing, so it is reported as an unknown column.
  // A bare parameter names a column.
  return tree.ok && !["column", "number", "string", "parameter"].includes(tree.value.kind);
}

/** Lists of columns are searched only for `${name}`, so a `$name` there could not be explained or renamed. */
function bracedOnly({ lookup }: Context, text: string): Context["lookup"] {
  return (name) =>
    text.includes(`\${${name}}`)
      ? lookup(name)
      : fail({ code: "misplaced", message: `In a list of columns, write $${name} as \${${name}}.` });
}

/** Splits off an ending such as ` desc`, and gives the group that `suffix` captured in it. */
export function withoutSuffix(written: string, suffix: RegExp): [rest: string, captured?: string] {
  const text = written.trim();
  const found = suffix.exec(text);
  return [text.slice(0, found?.index).trim(), found?.[1]];
}
