import { attempt, columnKey, type Problem, ProblemError } from "@sluice/language";
import type { Definition } from "../plan/nodes";
import { atKey, type Context, type OperatorNamed } from "../relation/context";
import { expressionOver } from "../relation/expressions";
import { type Relation, requireDistinctNames } from "../relation/relation";
import { defined, numbered, withDefinitions } from "../relation/steps";

export function expression(operator: OperatorNamed<"expression">, context: Context): Relation {
  const input = context.input(operator.input);
  const ordered = numbered(context, input);
  const fields = [...input.fields];
  const definitions: Definition[] = [];
  const problems: Problem[] = [];
  for (const [index, { name, expression: text }] of operator.columns.entries()) {
    const key = columnKey(name);
    const position = fields.findIndex((field) => columnKey(field.name) === key);
    const replaced = fields[position];
    const use = { key: ["columns", index, "expression"], column: name };
    const value = attempt(() => {
      atKey(context, ["columns", index, "name"], () => requireDistinctNames([{ name }]));
      return expressionOver(context, { ...ordered, fields: [...fields] }, text, use);
    });
    if (!value.ok) problems.push(...value.problems);
    // A broken column stands for any type, so that those after it show only their own problems.
    const { field, definition } = defined(
      context,
      replaced?.name ?? name,
      value.ok ? value.value : BROKEN,
      replaced,
    );
    fields[replaced ? position : fields.length] = field;
    definitions.push(definition);
  }
  if (problems.length > 0) throw new ProblemError(problems);
  return { ...withDefinitions(context, input, ordered, definitions), fields };
}

const BROKEN = { sql: "NULL", uses: [], type: { kind: "STRING" }, empty: true } as const;
