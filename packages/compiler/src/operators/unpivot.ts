import { fail } from "@sluice/language";
import { atKey, type Context, filledIn, type OperatorNamed, placeOf, siteOf } from "../relation/context";
import { type Relation, requireDistinctNames } from "../relation/relation";
import { commonField, fitted } from "../relation/stacking";
import { defined, extended } from "../relation/steps";
import { unnested } from "../relation/unnesting";
import { pickInOrder } from "../rules/pick";

/** A row for each matched column of each row, also where the value is null. */
export function unpivot(operator: OperatorNamed<"unpivot">, context: Context): Relation {
  const { match } = operator;
  const nameColumn = filledIn(context, operator.nameColumn ?? "name", ["nameColumn"]);
  const valueColumn = filledIn(context, operator.valueColumn ?? "value", ["valueColumn"]);
  const { relational, quoteText } = context.dialect;
  const input = context.input(operator.input);
  const picked = pickInOrder(context, input, match, ["match"]);
  if (context.blind) return input;
  if (picked.length === 0)
    fail({
      code: "no_columns",
      message: `No column matches ${String(match)}.`,
      at: placeOf(context, ["match"]),
    });

  const value = atKey(context, ["match"], () => commonField(context, valueColumn, picked));
  const cells = picked.map((field) => fitted(field, value, siteOf(context, ["match"], field.name)));
  const list = { sql: relational.list(cells.map(({ sql }) => sql)), uses: cells.flatMap(({ uses }) => uses) };
  const { position, ...rows } = unnested(context, input, list, value.sql);
  const names = relational.list(picked.map(({ name }) => quoteText(name)));
  const name = defined(context, nameColumn, {
    sql: relational.elementAt(names, position),
    uses: [position],
    type: { kind: "STRING" },
  });
  const gone = new Set(picked.map(({ sql }) => sql));
  const fields = [...input.fields.filter(({ sql }) => !gone.has(sql)), name.field, value];
  requireDistinctNames(fields, "Choose another nameColumn or valueColumn.");
  return { ...input, ...rows, node: extended(context, rows.node, [name.definition]), fields };
}
