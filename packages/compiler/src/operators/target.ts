import { columnKey, didYouMean, fail } from "@sluice/language";
import { type Context, filledIn, type OperatorNamed, placeOf } from "../relation/context";
import type { Relation } from "../relation/relation";

export function target(operator: OperatorNamed<"target">, context: Context): Relation {
  const input = context.input(operator.input);
  if (context.blind) return input;
  const names = input.fields.map(({ name }) => name);
  for (const key of ["keys", "partitionBy"] as const)
    operator[key]?.forEach((written, index) => {
      const name = filledIn(context, written, [key, index]);
      if (names.some((each) => columnKey(each) === columnKey(name))) return;
      fail({
        code: "unknown_column",
        message: `${key} names ${name}, but the rows have no such column.`,
        hint: didYouMean(name, names),
        at: placeOf(context, [key, index]),
      });
    });
  return input;
}
