import { spark, textSql } from "@sluice/compiler";
import { engineType } from "../formats/engine-type";
import { OnlyByWorker } from "./executors";

// How cells are cleaned, checked and converted is written once, in DuckDB's SQL. This gives that SQL to Spark.
// It knows only the functions that the readers use, and anything else leaves the files to the worker.

const TOKEN = /'(?:[^']|'')*'|"(?:[^"]|"")*"|\w+|\s+|::|[^]/g;
const CLOSING: Readonly<Record<string, string>> = { "(": ")", "[": "]" };
const KEYWORD = /^(?:AS|IN|FROM|AND|OR|NOT|WHEN|THEN|ELSE|CASE|SELECT|WHERE|ALL|BY)$/;
const SAME = new Set(
  "bool_and bool_or coalesce contains count greatest least length lower max min nullif replace split_part sum year".split(
    " ",
  ),
);
/** What DuckDB's `trim` removes when it is not told. */
const SPACES =
  " \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000";
const TIME_LETTERS: Readonly<Record<string, string>> = {
  Y: "yyyy",
  m: "M",
  b: "MMM",
  B: "MMMM",
  d: "d",
  H: "H",
  I: "h",
  M: "m",
  S: "s",
  g: "SSS",
  f: "SSSSSS",
  p: "a",
};

/** A token, or what stands between a pair of brackets, cut at its commas. */
type Piece = string | { readonly opening: string; readonly items: readonly Item[] };
type Item = readonly Piece[];

function refuse(what: string): never {
  throw new OnlyByWorker(`Spark cannot convert its values as DuckDB does (${what})`);
}

function itemsUntil(closing: string | undefined, tokens: Iterator<string>): Item[] {
  const items: Piece[][] = [[]];
  for (let next = tokens.next(); !next.done && next.value !== closing; next = tokens.next()) {
    const token = next.value;
    if (token === ",") items.push([]);
    else if (token.trim() !== "") {
      const piece = Object.hasOwn(CLOSING, token) && {
        opening: token,
        items: itemsUntil(CLOSING[token], tokens),
      };
      items.at(-1)!.push(piece || token);
    }
  }
  return items;
}

function textIn([piece, ...rest]: Item = []): string {
  if (typeof piece !== "string" || !piece.startsWith("'") || rest.length > 0) refuse("a computed pattern");
  return piece.slice(1, -1).replaceAll("''", "'");
}

function cast(name: string, item: Item): string {
  const at = item.lastIndexOf("AS");
  const [operand, written] = [item.slice(0, at), item.slice(at + 1)];
  const value = spell(operand);
  const type = engineType(spell(written, true));
  if (type.kind === "STRING" && value.endsWith(" AS DOUBLE)"))
    return textSql(spark, value, { kind: "DOUBLE" });
  const to = (sql: string): string => `${name}(${sql} AS ${spark.typeSql(type)})`;
  if (name === "CAST") return to(value);
  // Only DuckDB reads 5.0 as a whole number, and 24:00 as the next day's start.
  if (["TINYINT", "INTEGER", "LONG"].includes(type.kind))
    return `coalesce(${to(value)}, ${to(`TRY_CAST(${value} AS DECIMAL(38,0))`)})`;
  if (type.kind !== "DATETIME" && type.kind !== "TIMESTAMP") return to(value);
  const midnight = String.raw`regexp_replace(${value}, '(?<=[T ])24(?=:00(?::00(?:\\.0+)?)?(?:[Z+-]|$))', '00')`;
  return `coalesce(${to(value)}, ${to(midnight)} + INTERVAL 1 DAY)`;
}

function timePattern(format: string): string {
  return format.replace(/%([^%])|(?:[^%]|%%)+/g, (text, letter: string | undefined, at: number) => {
    if (!letter)
      return text.includes("'") ? refuse("a quote in a format") : `'${text.replaceAll("%%", "%")}'`;
    const letters = TIME_LETTERS[letter] ?? refuse("a year of two digits");
    const touches = format[at - 2] === "%" || format[at + 2] === "%";
    return touches && /^[MdHms]$/.test(letters) ? letters.repeat(2) : letters;
  });
}

function parseTime([value = [], formats = []]: readonly Item[]): string {
  const [list] = formats;
  const tries = (typeof list === "object" ? list.items : [formats]).map(
    (format) => `try_to_timestamp(_time, ${spark.quoteText(timePattern(textIn(format)))})`,
  );
  return spark.bind(
    [{ name: "_time", sql: spell(value) }],
    `CAST(coalesce(${tries.join(", ")}) AS TIMESTAMP_NTZ)`,
  );
}

function call(name: string, items: readonly Item[]): string {
  if (name === "CAST" || name === "TRY_CAST") return cast(name, items[0]!);
  if (name === "try_strptime") return parseTime(items);
  const args = items.map((item) => spell(item));
  const [first, second] = args;
  switch (name) {
    case "regexp_full_match":
      return `regexp_like(${first}, ${spark.quoteText(String.raw`\A(?:${textIn(items[1])})\z`)})`;
    case "regexp_matches":
      return `regexp_like(${first}, ${second})`;
    case "regexp_replace":
      if (args[3] !== "'g'" && !textIn(items[1]).startsWith("^")) refuse("replacing a first match");
      return `regexp_replace(${first}, ${second}, ${spark.quoteText(textIn(items[2]).replace(/\\(?=\d)/g, "$"))})`;
    case "trim":
    case "ltrim":
      return `trim(${name === "trim" ? "BOTH" : "LEADING"} ${second ?? spark.quoteText(SPACES)} FROM ${first})`;
    case "concat":
      return `concat_ws('', ${args.map((arg) => `CAST(${arg} AS STRING)`).join(", ")})`;
    case "isfinite":
      return `(abs(${first}) < double('inf'))`;
    case "strlen":
      return `octet_length(${first})`;
    case "arg_min":
      return `min_by(${first}, ${second})`;
    case "error":
      return spark.raise(first!);
    default:
      return SAME.has(name) ? `${name}(${args.join(", ")})` : refuse(name);
  }
}

/** With `asIs`, for a type, nothing changes. */
function spell(item: Item, asIs = false): string {
  const words: string[] = [];
  for (const [index, piece] of item.entries()) {
    const before = item[index - 1];
    const name =
      typeof before === "string" && /^\w/.test(before) && !KEYWORD.test(before) ? before : undefined;
    if (typeof piece === "object") {
      const inside = (): string => piece.items.map((each) => spell(each, asIs)).join(", ");
      if (asIs) words.push(`${words.pop()}${piece.opening}${inside()}${CLOSING[piece.opening]}`);
      else if (piece.opening === "[") refuse("a list");
      else if (name) words.splice(-1, 1, call(name, piece.items));
      else words.push(`(${inside()})`);
    } else if (asIs) words.push(piece);
    else if (piece.startsWith("'")) words.push(spark.quoteText(textIn([piece])));
    else if (piece.startsWith('"')) words.push(spark.quoteName(piece.slice(1, -1).replaceAll('""', '"')));
    else if (/^[=>|]$/.test(piece) && /^[<>!|]$/.test(words.at(-1) ?? "")) words.push(words.pop()! + piece);
    else words.push(piece === "::" || piece === "lambda" ? refuse(piece) : piece);
  }
  return words.join(" ");
}

/** The readers' SQL as Spark spells it. */
export function respell(sql: string): string {
  return itemsUntil(undefined, (sql.match(TOKEN) ?? []).values())
    .map((item) => spell(item))
    .join(", ");
}
