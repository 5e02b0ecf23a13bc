import type { Template } from "../dialect";
import { BASE64, CHARACTER_WITH_MARKS, WORD_OR_GAP } from "../text-patterns";
import { quoteText } from "./literals";
import { javaRegex } from "./regex";

const GREEK_WITH_IOTA = ["ᾀᾁᾂᾃᾄᾅᾆᾇᾐᾑᾒᾓᾔᾕᾖᾗᾠᾡᾢᾣᾤᾥᾦᾧᾳῃῳ", "ᾈᾉᾊᾋᾌᾍᾎᾏᾘᾙᾚᾛᾜᾝᾞᾟᾨᾩᾪᾫᾬᾭᾮᾯᾼῌῼ"];
/** Letters whose other case is newer than DuckDB's tables. */
const NEW_LETTERS = String.raw`[\\u019B\\u0264\\u1C89\\u1C8A\\uA7CB-\\uA7CF\\uA7D2-\\uA7D5\\uA7DA-\\uA7DC\\x{10D50}-\\x{10D85}\\x{16EA0}-\\x{16ED3}]`;
/** Where Unicode has the characters that stand for another with marks, or for another alone. */
const COMPOSED_RANGES = [
  [0xc0, 0x3100],
  [0xf900, 0xfb50],
  [0x1_1000, 0x1_1100],
  [0x1_d100, 0x1_d200],
  [0x2_f800, 0x2_fa20],
] as const;
const PIECES = String.raw`CASE WHEN @0 IS NOT NULL AND @1 IS NULL THEN array(@0) WHEN @1 = '' THEN split(@0, '') ELSE split(@0, '\\Q' || replace(@1, '\\E', '\\E\\\\E\\Q') || '\\E') END`;

function pattern(source: string): string {
  return quoteText(javaRegex(source));
}

function matchesOf(text: string, source: string): string {
  return `regexp_extract_all(${text}, ${pattern(source)}, 0)`;
}

function isAscii(text: string): string {
  return `octet_length(${text}) = length(${text})`;
}

/** One character for one: Spark alone would spell ß as SS, and a last Σ as ς. */
function inCase(name: "upper" | "lower", text: string): string {
  const [from, to] = name === "upper" ? [`ß${GREEK_WITH_IOTA[0]}`, `ẞ${GREEK_WITH_IOTA[1]}`] : ["İ", "i"];
  const characters = matchesOf(`translate(${text}, '${from}', '${to}')`, "(?s).");
  const changed = `if(length(${name}(_c)) = 1 AND NOT regexp_like(_c, '${NEW_LETTERS}'), ${name}(_c), _c)`;
  return `CASE WHEN ${isAscii(text)} THEN ${name}(${text}) ELSE array_join(transform(${characters}, _c -> ${changed}), '') END`;
}

/** Spark cannot take a character apart, so it gets a table. */
function withoutAccents(): Template {
  let [from, to] = ["", ""];
  for (const [start, end] of COMPOSED_RANGES) {
    for (let code: number = start; code < end; code++) {
      const character = String.fromCodePoint(code);
      const [base] = character.normalize("NFD");
      if (base !== character) [from, to] = [from + character, to + base];
    }
  }
  const bare = `translate(@0, ${quoteText(from)}, ${quoteText(to)})`;
  return `CASE WHEN ${isAscii("@0")} THEN @0 ELSE regexp_replace(${bare}, ${pattern(String.raw`\pM`)}, '') END`;
}

const URL_BYTES = `transform(${matchesOf("@0", "%[0-9A-Fa-f]{2}|[^%]+|%")}, _p -> if(startswith(_p, '%') AND _p <> '%', substr(_p, 2), hex(_p)))`;

export const TEXT_FUNCTIONS: Readonly<Record<string, Template>> = {
  UPPER: inCase("upper", "@0"),
  LOWER: inCase("lower", "@0"),
  BYTE_LENGTH: "octet_length(@0)",
  TRIM: "btrim(@0, @1)",
  LTRIM: "trim(LEADING @1 FROM @0)",
  RTRIM: "trim(TRAILING @1 FROM @0)",
  SUBSTR: "substr(@0, @1, CASE WHEN @2 < 0 THEN 0 ELSE @2 END)",
  LEFT: "substr(@0, 1, @1)",
  RIGHT: "CASE WHEN @1 > 0 THEN right(@0, @1) ELSE substr(@0, 1, @1) END",
  STARTS_WITH: "startswith(@0, @1)",
  ENDS_WITH: "endswith(@0, @1)",
  SPLIT: PIECES,
  SPLIT_PART: `try_element_at(${PIECES}, nullif(@2, 0))`,
  ASCII: "ascii(nullif(@0, ''))",
  // The first of the two characters is the byte-order mark, which is dropped.
  CHR: "CASE WHEN @0 BETWEEN 0 AND 1114111 AND @0 NOT BETWEEN 55296 AND 57343 THEN decode(unhex('0000FEFF' || lpad(hex(@0), 8, '0')), 'UTF-32') END",
  LEVENSHTEIN: "levenshtein(@0, @1)",
  HEX: "hex(@0)",
  BASE64_ENCODE: String.raw`replace(base64(CAST(@0 AS BINARY)), '\r\n', '')`,
  BASE64_DECODE: `CASE WHEN regexp_like(@0, ${pattern(BASE64)}) AND length(@0) % 4 = 0 THEN try_validate_utf8(CAST(unbase64(@0) AS STRING)) END`,
  URL_ENCODE: "replace(replace(replace(url_encode(@0), '+', '%20'), '*', '%2A'), '%7E', '~')",
  URL_DECODE: `try_validate_utf8(CAST(unhex(array_join(${URL_BYTES}, '')) AS STRING))`,
};

/** These go through Unicode's tables, which a run on DuckDB should not have to wait for. */
export const UNICODE_FUNCTIONS: Readonly<Record<string, () => Template>> = {
  INITCAP: () =>
    `array_join(transform(${matchesOf("@0", WORD_OR_GAP)}, _w -> ${inCase("upper", "left(_w, 1)")} || ${inCase("lower", "substr(_w, 2)")}), '')`,
  SQUISH: () => `trim(regexp_replace(@0, ${pattern(String.raw`[\s\pZ]+`)}, ' '))`,
  REVERSE: () => `array_join(reverse(${matchesOf("@0", CHARACTER_WITH_MARKS)}), '')`,
  REMOVE_SYMBOLS: () => `regexp_replace(@0, ${pattern(String.raw`[^\pL\pM\pN\s]`)}, '')`,
  REMOVE_ACCENTS: withoutAccents,
};
