import { asDouble } from "../expression/coerce";
import type { Context } from "../expression/context";
import { failAt, type Operand } from "../expression/operand";
import { digitsOf, DOUBLE } from "../expression/types";
import type { Emit } from "./definition";

/** One operation each, which every machine rounds alike. Maths libraries differ in the last digit of other powers. */
const PLAIN_POWERS = new Map([
  [-1, "(1 / @0)"],
  [0.5, "sqrt(@0)"],
  [1, "@0"],
  [2, "(@0 * @0)"],
]);
const EXACT_IN_DOUBLE = "9007199254740992";

export function power(args: Operand[], context: Context, emit: Emit): Operand {
  const { dialect } = context;
  const doubles = args.map((arg) => asDouble(arg, "POWER", context));
  const plain = PLAIN_POWERS.get(Number(args[1]!.constant?.text));
  if (plain) return emit(doubles, DOUBLE, plain);
  if (args.some(({ type }) => digitsOf(type)?.scale !== 0)) {
    dialect.refuseInexact?.("POWER, other than of whole numbers or to -1, 0.5, 1 or 2,");
    return emit(doubles, DOUBLE);
  }
  const otherwise = dialect.refuseInexact
    ? failAt(context, {
        code: "not_on_spark",
        cause: "POWER went past 2^53, where Spark's result could differ.",
        hint: "Use the engine duckdb.",
      })
    : "power(@0, @1)";
  const isPast = `abs(power(@0, abs(@1))) > ${EXACT_IN_DOUBLE}`;
  return emit(
    doubles,
    DOUBLE,
    `CASE WHEN ${isPast} THEN ${otherwise} WHEN @1 < 0 THEN 1 / power(@0, -@1) ELSE power(@0, @1) END`,
  );
}
