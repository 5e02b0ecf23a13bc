import { share } from "../dialect/template";
import { convert, replaceSql, textSql } from "../expression/convert";
import { operandDigits, refuse, type Operand } from "../expression/operand";
import type { Site } from "../expression/scope";
import { decimalOf, STRING } from "../expression/types";
import { toPlaces } from "./rounding";

export interface NumberFormat {
  readonly prefix: string;
  readonly leastDigits: number;
  readonly grouped: boolean;
  readonly places: number;
}

/** Reads a picture such as `9,999.00`, `#,##0.00` or `$000`. */
export function numberFormatOf(format: Operand): NumberFormat {
  const text = format.constant!.text!;
  const [, prefix = "", whole = "", fraction = ""] =
    /^(?:FM)?([$€£¥]?)([09#][09#,G]{0,50})(?:[.D]([09]{1,30}))?$/i.exec(text) ??
    refuse(
      format,
      "bad_format",
      `'${text}' is not a format for numbers.`,
      "Formats are like 9,999.00 or 00000.",
    );
  const digits = whole.replace(/[,G]/gi, "");
  return {
    prefix,
    leastDigits: digits.replace(/^[9#]+/, "").length,
    grouped: digits !== whole,
    places: fraction.length,
  };
}

export function formatNumber(
  number: Operand,
  { prefix, leastDigits, grouped, places }: NumberFormat,
  site: Site,
): Operand {
  const { dialect } = site;
  const rounded = toPlaces("round", number, places, site);
  const exact = convert(
    rounded,
    decimalOf({ whole: operandDigits(rounded)?.whole ?? Infinity, scale: places }),
    site,
  );
  const sql = share(dialect, [textSql(dialect, exact.sql, exact.type)], (text) => {
    const zeros = "0".repeat(leastDigits);
    let whole = replaceSql(dialect, text, String.raw`^-|\..*`);
    if (leastDigits > 1)
      whole = replaceSql(dialect, `('${zeros}' || ${whole})`, String.raw`^0*(\d{${leastDigits},})$`, 1);
    if (grouped)
      whole = `reverse(${replaceSql(dialect, `reverse(${whole})`, String.raw`(\d{3})\B`, 1, ",")})`;
    const [sign, fraction] = ["[^-]", "^[^.]+"].map((rest) => replaceSql(dialect, text, rest));
    return `(${sign} || ${dialect.literal(STRING, prefix)} || ${whole} || ${fraction})`;
  });
  return { sql, type: STRING };
}
