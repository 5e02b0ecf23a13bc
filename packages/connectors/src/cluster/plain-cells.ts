import type { ViewColumn } from "../files/read/view";

const DAY = String.raw`\d\d\d\d-(?:0[1-9]|1[012])-(?:0[1-9]|1\d|2[0-8]|(?<!02-)(?:29|30)|(?<=0[13578]-|1[02]-)31)`;
const CLOCK = String.raw`[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{1,6})?`;
/** The digits that any number of the type can have. */
const WHOLE_DIGITS = { TINYINT: 2, INTEGER: 9, LONG: 18 };

function numberPattern(whole: number, scale: number): string {
  const fraction = scale > 0 ? String.raw`(?:\.\d{1,${scale}})?` : "";
  return String.raw`-?[1-9]\d{0,${whole - 1}}${fraction}|0${fraction}`;
}

/**
 * A pattern of cells that surely pass a column's check, as nearly all do. One match for a whole line costs a fifth
 * of converting its cells. `character` matches any that a cell can hold without quoting or escaping.
 */
export function plainPattern({ slot, reading }: ViewColumn, character: string): string | undefined {
  const { type, convert, castIsExact, empty } = reading;
  if (!convert) {
    const length = slot.declared?.length;
    if (length !== undefined) return `${character}{1,${length}}`;
    return empty ? "" : `[A-Za-z]${character}*`;
  }
  if (type.kind === "BOOLEAN") return "(?i:true|false)";
  if (!castIsExact) return undefined;
  switch (type.kind) {
    case "TINYINT":
    case "INTEGER":
    case "LONG":
      return numberPattern(WHOLE_DIGITS[type.kind], 0);
    case "DECIMAL":
      return type.precision > type.scale ? numberPattern(type.precision - type.scale, type.scale) : undefined;
    case "DOUBLE":
      return numberPattern(WHOLE_DIGITS.LONG, WHOLE_DIGITS.LONG);
    case "DATE":
      return DAY;
    default:
      return type.kind === "DATETIME" && !slot.declared ? DAY + CLOCK : undefined;
  }
}
