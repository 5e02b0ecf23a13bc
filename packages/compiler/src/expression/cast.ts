import type { DataType } from "@sluice/language";
import { adapted } from "./coerce";
import { constantLike } from "./constants";
import type { Context } from "./context";
import { convert } from "./convert";
import type { Operand } from "./operand";
import { isNumber, isTime, sameType } from "./types";

/** `CAST` and `TRY_CAST`. Text that is known before the run is read now, so that a wrong one is refused early. */
export function compileCast(operand: Operand, type: DataType, lenient: boolean, context: Context): Operand {
  const text = operand.type.kind === "STRING" ? operand.constant?.text : undefined;
  if (typeof text === "string" && (isNumber(type) || isTime(type))) {
    // A branch may be guarded against just this value: CASE WHEN $p <> '' THEN CAST($p AS DATE) END.
    const known =
      lenient || context.conditional
        ? constantLike(context.dialect, text, type)
        : adapted(operand, type, context);
    if (known && sameType(known.type, type)) return known;
  }
  return convert(operand, type, context, { lenient });
}
