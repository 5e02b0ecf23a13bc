import { wallFields } from "./calendar";
import { fail } from "./problem";

/** Largest first, as `wallFields` lists them. */
export const TIME_FIELDS = ["year", "month", "day", "hour", "minute", "second", "millisecond"] as const;
export type TimeField = (typeof TIME_FIELDS)[number];

const SYMBOLS = {
  yyyy: "year",
  yy: "year",
  MMMM: "month",
  MMM: "month",
  MM: "month",
  M: "month",
  dd: "day",
  d: "day",
  HH: "hour",
  mm: "minute",
  ss: "second",
  SSS: "millisecond",
} as const satisfies Record<string, TimeField>;
export type FormatSymbol = keyof typeof SYMBOLS;

export type FormatToken =
  | { readonly kind: "literal"; readonly text: string }
  | { readonly kind: "field"; readonly symbol: FormatSymbol; readonly field: TimeField };

export const MONTH_NAMES: readonly string[] =
  "January February March April May June July August September October November December".split(" ");

const PIECE = /''|'((?:[^']|'')+)'|([A-Za-z])\2*|[^A-Za-z']+|'/g;

/** Reads a format such as `yyyy/MM/dd'T'HH`. `YYYY` and `DD` come back as `yyyy` and `dd`. */
export function parseTimeFormat(format: string): FormatToken[] {
  return Array.from(format.matchAll(PIECE), ({ 0: piece, 1: quoted, 2: letter, index }): FormatToken => {
    const at = { span: { start: index, end: index + piece.length } };
    if (piece === "'")
      fail({ code: "bad_format", message: `A quote in the format ${format} is not closed.`, at });
    if (!letter) return { kind: "literal", text: (quoted ?? piece).replaceAll("''", "'") };
    const symbol = (letter === "Y" || letter === "D" ? piece.toLowerCase() : piece) as FormatSymbol;
    if (Object.hasOwn(SYMBOLS, symbol)) return { kind: "field", symbol, field: SYMBOLS[symbol] };
    return fail({
      code: "bad_format",
      message: `${piece} means nothing in the format ${format}.`,
      hint: `Use ${Object.keys(SYMBOLS).join(" ")}, and put literal letters in quotes: '${piece}'.`,
      at,
    });
  });
}

export function formatTime(wall: number, format: readonly FormatToken[]): string {
  const fields = wallFields(wall);
  const spellToken = (token: FormatToken): string => {
    if (token.kind === "literal") return token.text;
    const { symbol } = token;
    const number = fields[TIME_FIELDS.indexOf(token.field)] ?? 0;
    if (symbol === "MMM" || symbol === "MMMM")
      return MONTH_NAMES[number - 1]?.slice(0, symbol === "MMM" ? 3 : undefined) ?? "";
    return String(symbol === "yy" ? number % 100 : number).padStart(symbol.length, "0");
  };
  return format.map(spellToken).join("");
}
