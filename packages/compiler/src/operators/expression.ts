import { attempt, columnKey, parseExpression, type Problem, ProblemError } from "@sluice/language";
import type { Definition } from "../plan/nodes";
import { atKey, type Context, filledIn, type OperatorNamed } from "../relation/context";
import { columnPaths, expressionOver } from "../relation/expressions";
import { type Field, type Relation, requireDistinctNames } from "../relation/relation";
import { defined, numbered, withDefinitions } from "../relation/steps";

/** A broken column stands for any type, so that those after it show only their own problems. */
const BROKEN = { sql: "NULL", uses: [], type: { kind: "STRING" }, empty: true } as const;

export function expression(operator: OperatorNamed<"expression">, context: Context): Relation {
  const input = context.input(operator.input);
  const ordered = numbered(context, input);
  const fields = new Map(input.fields.map((field) => [columnKey(field.name), field]));
  const definitions: Definition[] = [];
  const problems: Problem[] = [];
  for (const [index, { name: written, expression: text }] of operator.columns.entries()) {
    const name = filledIn(context, written, ["columns", index, "name"]);
    const key = ["columns", index, "expression"];
    const value = attempt(() => {
      atKey(context, ["columns", index, "name"], () => requireDistinctNames([{ name }]));
      const tree = atKey(context, key, () => parseExpression(text));
      const visible = fieldsFor(fields, columnPaths(tree, context.lookup));
      return expressionOver(context, { ...ordered, fields: visible }, tree, { key, column: name });
    });
    if (!value.ok) problems.push(...value.problems);
    const replaced = fields.get(columnKey(name));
    const { field, definition } = defined(
      context,
      replaced?.name ?? name,
      value.ok ? value.value : BROKEN,
      replaced,
    );
    fields.set(columnKey(name), field);
    definitions.push(definition);
  }
  if (problems.length > 0) throw new ProblemError(problems);
  return { ...withDefinitions(context, input, ordered, definitions), fields: [...fields.values()] };
}

/** Just the named columns when that is enough, so that thousands of expressions do not each copy thousands of columns. */
function fieldsFor(fields: ReadonlyMap<string, Field>, paths: readonly (readonly string[])[]): Field[] {
  const named = paths.map(([name = "", more]) =>
    more === undefined ? fields.get(columnKey(name)) : undefined,
  );
  return named.every((field) => field !== undefined) ? [...new Set(named)] : [...fields.values()];
}
