import { fail } from "@sluice/language";
import { atKey, type Context, type OperatorNamed, placeOf } from "../relation/context";
import { expressionOver, unknownField } from "../relation/expressions";
import { grouped, groupFields } from "../relation/grouping";
import { type Field, type Relation, requireDistinctNames } from "../relation/relation";
import { defined, numbered } from "../relation/steps";
import { pickColumns } from "../rules/pick";
import { nameFrom } from "../rules/names";

type Measure = NonNullable<OperatorNamed<"aggregate">["columns"]>[number];

export function aggregate(operator: OperatorNamed<"aggregate">, context: Context): Relation {
  const input = numbered(context, context.input(operator.input));
  const groupBy = groupFields(context, input, operator.groupBy);
  if (groupBy.length === 0 && !operator.columns?.length)
    fail({ code: "no_columns", message: "An aggregate needs groupBy, columns or both." });
  const measures = (operator.columns ?? []).flatMap((measure, index) =>
    namesOf(context, input, groupBy, measure, index).map(({ name, macroInput }) => {
      const key = ["columns", index, "expression"];
      const use = { key, column: name, mode: "aggregate", groupBy, macroInput } as const;
      return defined(context, name, expressionOver(context, input, measure.expression, use));
    }),
  );
  const result = grouped(context, input, groupBy, measures);
  if (context.blind) return result;
  if (result.fields.length === 0) fail({ code: "no_columns", message: "The aggregate matches no column." });
  requireDistinctNames(result.fields, "Give each its own name, or use as with %MACRO_INPUT%.");
  return result;
}

/** The columns that one entry stands for. A match passes over the group's own columns. */
function namesOf(
  context: Context,
  input: Relation,
  groupBy: readonly Field[],
  measure: Measure,
  index: number,
): { name: string; macroInput?: Field }[] {
  const key = ["columns", index];
  if (measure.match === undefined && measure.ofType === undefined) {
    if (measure.name !== undefined && measure.as === undefined) return [{ name: measure.name }];
    fail({
      code: "bad_rule",
      message: "An aggregate's column needs either a name, or a match with an optional as.",
      at: placeOf(context, key),
    });
  }
  const picks = pickColumns(context, input, measure, key);
  if (context.blind) return [{ name: "", macroInput: unknownField("column") }];
  const template = measure.as ?? measure.name;
  return picks
    .filter(({ field }) => !groupBy.some(({ sql }) => sql === field.sql))
    .map((pick) => ({
      name:
        template === undefined
          ? pick.field.name
          : atKey(context, [...key, "as"], () => nameFrom(context, template, pick)),
      macroInput: pick.field,
    }));
}
