import type { Template } from "./dialect";

/** The functions whose SQL in the catalogue means the same on Spark. */
const SHARED = `
  LENGTH LPAD RPAD CONCAT CONCAT_WS REPLACE REPEAT INSTR LOCATE CONTAINS SUBSTRING_BEFORE SUBSTRING_AFTER IS_BLANK
  REPLACE_MATCHES REGEXP_REPLACE REG_MATCH ABS SIGN ROUND TRUNC FLOOR CEIL MOD TRY_DIVIDE SQRT PI BIT_AND BIT_OR
  NOW YEAR QUARTER MONTH WEEK DAY DAY_OF_YEAR HOUR MINUTE SECOND DATE_PART GET_DATE_PART
  MONTH_NAME DAY_NAME DATE_TRUNC LAST_DAY
  DATEADD ADD_TO_DATE DATE_ADD DATE_SUB ADD_MONTHS DATEDIFF MONTHS_BETWEEN YEARS_BETWEEN UNIX_SECONDS
  COALESCE NVL2 NULLIF IIF DECODE ISNULL IS_DISTINCT ASSERT
  TO_CHAR FORMAT_NUMBER TO_DATE TRY_TO_DATE TO_DATETIME TO_TIMESTAMP TO_NUMBER TO_INTEGER TO_LONG TO_DOUBLE
  TO_BOOLEAN IS_NUMBER IS_DATE MD5 SHA1 ROW_HASH RECORD
  COUNT COUNT_IF SUM AVG MIN MAX FIRST LAST ANY_VALUE MEDIAN BOOL_AND BOOL_OR
  ROW_NUMBER RANK DENSE_RANK PERCENT_RANK CUME_DIST NTILE LAG LEAD FIRST_VALUE LAST_VALUE NTH_VALUE FILL_DOWN`;

const PIECES = String.raw`CASE WHEN @0 IS NOT NULL AND @1 IS NULL THEN array(@0) WHEN @1 = '' THEN split(@0, '') ELSE split(@0, '\\Q' || replace(@1, '\\E', '\\E\\\\E\\Q') || '\\E') END`;
const MATCH = "CASE WHEN regexp_like(@0, @1) THEN regexp_extract(@0, @1, @2) END";
const MATCH_COUNT = "size(regexp_extract_all(@0, @1, 0))";
const GREEK_WITH_IOTA = ["ᾀᾁᾂᾃᾄᾅᾆᾇᾐᾑᾒᾓᾔᾕᾖᾗᾠᾡᾢᾣᾤᾥᾦᾧᾳῃῳ", "ᾈᾉᾊᾋᾌᾍᾎᾏᾘᾙᾚᾛᾜᾝᾞᾟᾨᾩᾪᾫᾬᾭᾮᾯᾼῌῼ"];

/** Letters whose other case is newer than DuckDB's tables. */
const NEW_LETTERS = String.raw`[\\u019B\\u0264\\u1C89\\u1C8A\\uA7CB-\\uA7CF\\uA7D2-\\uA7D5\\uA7DA-\\uA7DC\\x{10D50}-\\x{10D85}\\x{16EA0}-\\x{16ED3}]`;

/** One character for one: Spark alone would spell ß as SS, and a last Σ as ς. */
function inCase(name: string, from: string, to: string): Template {
  const characters = `regexp_extract_all(translate(@0, '${from}', '${to}'), '(?s).', 0)`;
  const changed = `if(length(${name}(_c)) = 1 AND NOT regexp_like(_c, '${NEW_LETTERS}'), ${name}(_c), _c)`;
  return `CASE WHEN octet_length(@0) = length(@0) THEN ${name}(@0) ELSE array_join(transform(${characters}, _c -> ${changed}), '') END`;
}

export const SPARK_FUNCTIONS: Readonly<Record<string, Template>> = {
  UPPER: inCase("upper", `ß${GREEK_WITH_IOTA[0]}`, `ẞ${GREEK_WITH_IOTA[1]}`),
  LOWER: inCase("lower", "İ", "i"),
  BYTE_LENGTH: "octet_length(@0)",
  TRIM: "btrim(@0, @1)",
  LTRIM: "trim(LEADING @1 FROM @0)",
  RTRIM: "trim(TRAILING @1 FROM @0)",
  SQUISH: String.raw`trim(regexp_replace(@0, '[\\t\\n\\f\\r\\pZ]+', ' '))`,
  SUBSTR: "substr(@0, @1, CASE WHEN @2 < 0 THEN 0 ELSE @2 END)",
  LEFT: "substr(@0, 1, @1)",
  RIGHT: "CASE WHEN @1 > 0 THEN right(@0, @1) ELSE substr(@0, 1, @1) END",
  STARTS_WITH: "startswith(@0, @1)",
  ENDS_WITH: "endswith(@0, @1)",
  SPLIT: PIECES,
  SPLIT_PART: `try_element_at(${PIECES}, nullif(@2, 0))`,
  REMOVE_SYMBOLS: String.raw`regexp_replace(@0, '[^\\pL\\pM\\pN\\t\\n\\f\\r ]', '')`,
  ASCII: "ascii(nullif(@0, ''))",
  MATCHES: "regexp_like(@0, @1)",
  REGEXP_LIKE: "regexp_like(@0, @1)",
  EXTRACT_MATCH: MATCH,
  REGEXP_EXTRACT: MATCH,
  REGEXP_SUBSTR: MATCH.replace("@2", "0"),
  COUNT_MATCHES: MATCH_COUNT,
  REGEXP_COUNT: MATCH_COUNT,
  SPLIT_MATCH: "split(@0, @1)",
  REGEXP_SPLIT: "split(@0, @1)",
  DIV: "(@0 div @1)",
  GREATEST: "greatest(@*, NULL)",
  LEAST: "least(@*, NULL)",
  RANDOM: "rand()",
  UUID: "uuid()",
  BIT_XOR: "(@0 ^ @1)",
  TODAY: "convert_timezone('UTC', @1, CAST(@0 AS TIMESTAMP_NTZ))",
  WEEK_YEAR: "extract(YEAROFWEEK FROM @0)",
  DAY_OF_WEEK: "(weekday(@0) + 1)",
  UNIX_MILLIS: "(unix_micros(@0) div 1000)",
  AT_ZONE: "convert_timezone('UTC', @1, CAST(@0 AS TIMESTAMP_NTZ))",
  SHA256: "sha2(@0, 256)",
  HEX: "hex(@0)",
  BASE64_ENCODE: String.raw`replace(base64(CAST(@0 AS BINARY)), '\r\n', '')`,
  ARRAY: "array(@*)",
  ARRAY_LENGTH: "size(@0)",
  ELEMENT_AT: "try_element_at(@0, nullif(@1, 0))",
  ARRAY_CONTAINS: "(array_position(@0, @1) > 0)",
  ARRAY_POSITION: "array_position(@0, @1)",
  ARRAY_SORT: "array_sort(@0)",
  ARRAY_DISTINCT: "array_distinct(@0)",
  ARRAY_REVERSE: "reverse(@0)",
  ARRAY_CONCAT: "concat(@0, @1)",
  ARRAY_MIN: "array_min(@0)",
  ARRAY_MAX: "array_max(@0)",
  ARRAY_JOIN: "CASE WHEN size(@0) = 0 OR exists(@0, _e -> _e IS NOT NULL) THEN array_join(@0, @1) END",
  LISTAGG: "listagg",
  ARRAY_AGG: "collect_list",
  MIN_BY: "min_by",
  MAX_BY: "max_by",
};

/** A function runs on Spark only once it is named here, which also has the tests compare it with DuckDB. */
export const SPARK_FUNCTION_NAMES: ReadonlySet<string> = new Set([
  ...SHARED.trim().split(/\s+/),
  ...Object.keys(SPARK_FUNCTIONS),
]);
