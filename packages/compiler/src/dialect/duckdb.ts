import type { DataType } from "@sluice/language";
import type { Dialect, GroupCall, NamedSql, Primitives, Template, TimeField } from "./dialect";
import { duckdbRelational } from "./relational-duckdb";
import { UNBINDABLE } from "./template";
import { BASE64, CHARACTER_WITH_MARKS, WORD_OR_GAP } from "./text-patterns";

const TYPE_NAMES = {
  STRING: "VARCHAR",
  TINYINT: "TINYINT",
  INTEGER: "INTEGER",
  LONG: "BIGINT",
  FLOAT: "FLOAT",
  DOUBLE: "DOUBLE",
  BOOLEAN: "BOOLEAN",
  DATE: "DATE",
  TIME: "TIME",
  DATETIME: "TIMESTAMP",
  TIMESTAMP: "TIMESTAMPTZ",
  BINARY: "BLOB",
  NULL: "VARCHAR",
} as const;

function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

function quoteText(text: string): string {
  const quoted = `'${text.replaceAll("'", "''")}'`;
  // A NUL would end the statement where it stands.
  return text.includes("\0") ? `(${quoted.replaceAll("\0", "' || chr(0) || '")})` : quoted;
}

function typeSql(type: DataType): string {
  switch (type.kind) {
    case "DECIMAL":
      return `DECIMAL(${type.precision},${type.scale})`;
    case "LIST":
      return `${typeSql(type.element)}[]`;
    case "RECORD":
      return `STRUCT(${type.fields.map((field) => `${quoteName(field.name)} ${typeSql(field.type)}`).join(", ")})`;
    default:
      return TYPE_NAMES[type.kind];
  }
}

function literal(type: DataType, text: string | null): string {
  if (text === null) return `CAST(NULL AS ${typeSql(type)})`;
  if (type.kind === "STRING") return quoteText(text);
  if (type.kind === "BOOLEAN" && /^(?:true|false)$/.test(text)) return text.toUpperCase();
  if (type.kind === "INTEGER" && /^\d{1,9}$/.test(text)) return text;
  return `CAST(${quoteText(text)} AS ${typeSql(type)})`;
}

/** The engine's own interpolation rounds as the processor does, and strays even between equal neighbours. */
function percentile(call: GroupCall): string {
  const [value, fraction] = call.args as [string, string];
  const values = groupCall({ ...call, name: "list", args: [value] });
  const [low, high, part] = [
    "_all[floor(_at)::BIGINT + 1]",
    "_all[ceil(_at)::BIGINT + 1]",
    "(_at - floor(_at))",
  ];
  const between = `CASE WHEN ${low} = ${high} THEN ${low} ELSE ${low} * (1 - ${part}) + ${high} * ${part} END`;
  const place = { name: "_at", sql: `(list_count(_all) - 1) * ${fraction}` };
  return bind([{ name: "_all", sql: `list_sort(${values}, 'ASC', 'NULLS LAST')` }], bind([place], between));
}

function bind(values: readonly NamedSql[], bodySql: string): string {
  const [names, sqls] = [values.map(({ name }) => name), values.map(({ sql }) => sql)];
  return `invoke(lambda ${names.join(", ")}: ${bodySql}, ${sqls.join(", ")})`;
}

/** An aggregate that holds a lambda and stands inside another one fails with an internal error. */
function markedGroupCall(call: GroupCall): string {
  const sql = groupCall(call);
  return sql.includes("lambda ") ? `${UNBINDABLE} ${sql}` : sql;
}

function groupCall(call: GroupCall): string {
  // With ORDER BY, `mode` takes a constant argument for a percentile.
  if (call.name === "mode") return `list_mode(${groupCall({ ...call, name: "list" })})`;
  if (call.name === "quantile_cont" && call.over === undefined) return percentile(call);
  // Each FILTER copies the arguments of all aggregates, which is quadratic in a pivot's columns.
  if (call.filter !== undefined && (call.name === "sum" || call.name === "count")) {
    const value = `CASE WHEN ${call.filter} THEN ${call.args[0] === "*" ? 1 : call.args[0]} END`;
    return groupCall({ ...call, args: [value], filter: undefined });
  }
  if (call.valueOrder) {
    // ORDER BY must repeat a DISTINCT argument, and one that can fail never counts as repeated.
    const [value, ...rest] = call.args as [string, ...string[]];
    const values = groupCall({ ...call, name: "list", args: [value], valueOrder: undefined });
    const sorted = `list_sort(${values}, ${call.valueOrder.map(quoteText).join(", ")})`;
    return call.name === "list"
      ? sorted
      : `list_aggregate(${[sorted, quoteText(call.name), ...rest].join(", ")})`;
  }
  const { name, args, distinct, orderBy, ignoreNulls, filter, over } = call;
  const order = orderBy.length > 0 ? ` ORDER BY ${orderBy.join(", ")}` : "";
  return (
    `${name}(${distinct ? "DISTINCT " : ""}${args.join(", ")}${order}${ignoreNulls ? " IGNORE NULLS" : ""})` +
    (filter === undefined ? "" : ` FILTER (WHERE ${filter})`) +
    (over === undefined ? "" : ` OVER (${over})`)
  );
}

const TIME_FIELDS: Record<TimeField, string> = {
  year: "%Y",
  shortYear: "%y",
  month: "%m",
  bareMonth: "%-m",
  shortMonthName: "%b",
  monthName: "%B",
  day: "%d",
  bareDay: "%-d",
  dayOfYear: "%j",
  shortDayName: "%a",
  dayName: "%A",
  hour: "%H",
  bareHour: "%-H",
  hour12: "%I",
  bareHour12: "%-I",
  meridiem: "%p",
  minute: "%M",
  second: "%S",
  millisecond: "%g",
  microsecond: "%f",
  offset: "%z",
};

const PRIMITIVES: Primitives = {
  matchesWhole: "regexp_full_match(@0, @1)",
  replaceMatches: "regexp_replace(@0, @1, @2, 'g')",
  literalReplacement: String.raw`replace(@0, '\', '\\')`,
  like: "(@0 LIKE @1)",
  isFinite: "isfinite(@0)",
  tryAdd: "TRY(@0 + @1)",
  trySubtract: "TRY(@0 - @1)",
  tryMultiply: "TRY(@0 * @1)",
  truncate: "trunc(@0, @1)",
  floor: "floor(@0)",
  ceil: "ceil(@0)",
  // Past 64 bits the plain cast rounds twice.
  nearestDouble:
    "CASE WHEN abs(@0) < 9223372036854775807 THEN CAST(@0 AS DOUBLE) ELSE CAST(CAST(@0 AS VARCHAR) AS DOUBLE) END",
  wholePart: "CAST(trunc(@0) AS BIGINT)",
  summand: "@0",
  doubleText: "CAST(@0 AS VARCHAR)",
  textToInstant: "TRY_CAST(@0 AS TIMESTAMPTZ)",
  // Plain casts between the two go through ICU: slower, and dependent on the session's zone.
  instantToWallClock: "make_timestamp(epoch_us(@0))",
  wallClockToInstant: "make_timestamptz(epoch_us(@0))",
  wallClockText: "replace(CAST(@0 AS VARCHAR), ' ', 'T')",
  dateText: "CAST(@0 AS VARCHAR)",
  timeOfDay: "CAST(@0 AS TIME)",
  textToTime: String.raw`TRY_CAST(regexp_replace(@0, '\s', '', 'g') AS TIME)`,
  addMonths: "(@0 + to_months(@1))",
  addSeconds: "(@0 + to_microseconds(CAST(@1 AS BIGINT) * 1000000))",
  addDaysToDate: "(@0 + @1)",
  daysBetween: "(@1 - @0)",
  epochSeconds: "(epoch_us(date_trunc('second', @0)) // 1000000)",
  formatTime: "strftime(@0, @1)",
  field: "struct_extract(@0, @1)",
  mapList: "list_transform(@0, lambda @1: @2)",
  isJson: "json_valid(@0)",
  bytesToText: "TRY(decode(@0))",
  textToBytes: "encode(@0)",
};

/** A character that Unicode reserves for a program's own use. */
const NUMBER_MARK = "\uFDD0";

/**
 * The JSON reader turns fractions into doubles, so numbers pass through it as marked strings.
 * With a number put at the end, each match starts where the last one stopped, and so never inside a string.
 */
const NUMBERS_MARKED = String.raw`left(regexp_replace(@0 || ' 0', '((?:"(?:[^"\\]|\\.)*"|[^"\d-])*)(-?\d[\d.eE+-]*)', '\1"${NUMBER_MARK}\2"', 'g'), -4)`;

function unmarked(text: string): string {
  return String.raw`regexp_replace(${text}, '"${NUMBER_MARK}([^"]*)"|^${NUMBER_MARK}', '\1', 'g')`;
}

/** The engine compares bytes. So each character that both texts have gets a byte, and all others one for their text. */
function asBytes(text: string, other: number): string {
  return `array_to_string(list_transform(string_split(nullif(${text}, ''), ''), lambda _c: chr(coalesce(list_position(_both, _c) + 2, ${other})::INT)), '')`;
}
const EDIT_DISTANCE = `invoke(lambda _both: CASE WHEN len(_both) > 125 THEN error('LEVENSHTEIN takes texts with at most 125 different characters in common.') ELSE coalesce(levenshtein(${asBytes("@0", 1)}, ${asBytes("@1", 2)}), length(@0 || @1)) END, list_intersect(string_split(@0, ''), string_split(@1, '')))`;

const FUNCTIONS: Record<string, Template> = {
  SUBSTR: "substr(@0, CASE WHEN @1 = 0 THEN 1 ELSE @1 END, CASE WHEN @2 < 0 THEN 0 ELSE @2 END)",
  LEFT: "left(@0, CASE WHEN @1 < 0 THEN 0 ELSE @1 END)",
  RIGHT: "right(@0, CASE WHEN @1 < 0 THEN 0 ELSE @1 END)",
  TRIM: "trim(@0, @1)",
  LTRIM: "ltrim(@0, @1)",
  RTRIM: "rtrim(@0, @1)",
  INITCAP: `array_to_string(list_transform(regexp_extract_all(@0, ${quoteText(WORD_OR_GAP)}), lambda word: upper(left(word, 1)) || lower(substr(word, 2))), '')`,
  REVERSE: `CASE WHEN strlen(@0) = length(@0) AND NOT contains(@0, chr(13)) THEN reverse(@0) ELSE array_to_string(list_reverse(regexp_extract_all(@0, '${CHARACTER_WITH_MARKS}')), '') END`,
  LEVENSHTEIN: `CASE WHEN strlen(@0 || @1) = length(@0 || @1) THEN levenshtein(@0, @1) ELSE ${EDIT_DISTANCE} END`,
  STARTS_WITH: "starts_with(@0, @1)",
  ENDS_WITH: "ends_with(@0, @1)",
  SPLIT: "string_split(@0, @1)",
  SPLIT_PART: "list_extract(string_split(@0, @1), @2)",
  SQUISH: String.raw`trim(regexp_replace(@0, '[\s\pZ]+', ' ', 'g'))`,
  // On a whole text it would also join Korean letters into syllables.
  REMOVE_ACCENTS: String.raw`CASE WHEN regexp_matches(@0, '[\x{1100}-\x{11FF}]') THEN array_to_string(list_transform(string_split(@0, ''), lambda _c: strip_accents(_c)), '') ELSE strip_accents(@0) END`,
  REMOVE_SYMBOLS: String.raw`regexp_replace(@0, '[^\pL\pM\pN\s]', '', 'g')`,
  BYTE_LENGTH: "strlen(@0)",
  ASCII: "ascii(nullif(@0, ''))",
  CHR: "TRY(chr(@0))",
  URL_ENCODE: "url_encode(@0)",
  URL_DECODE: "TRY(url_decode(@0))",
  BASE64_ENCODE: "to_base64(encode(@0))",
  BASE64_DECODE: `CASE WHEN regexp_matches(@0, '${BASE64}') THEN TRY(decode(from_base64(@0))) END`,
  HEX: "hex(encode(@0))",
  MATCHES: "regexp_matches(@0, @1)",
  REGEXP_LIKE: "regexp_matches(@0, @1)",
  EXTRACT_MATCH: "CASE WHEN regexp_matches(@0, @1) THEN regexp_extract(@0, @1, @2) END",
  REGEXP_EXTRACT: "CASE WHEN regexp_matches(@0, @1) THEN regexp_extract(@0, @1, @2) END",
  EXTRACT_MATCHES: "list_transform(regexp_extract_all(@0, @1, @2), lambda _m: coalesce(_m, ''))",
  REGEXP_SUBSTR: "CASE WHEN regexp_matches(@0, @1) THEN regexp_extract(@0, @1) END",
  COUNT_MATCHES: "len(regexp_extract_all(@0, @1))",
  REGEXP_COUNT: "len(regexp_extract_all(@0, @1))",
  SPLIT_MATCH: "regexp_split_to_array(@0, @1)",
  REGEXP_SPLIT: "regexp_split_to_array(@0, @1)",
  DIV: "(@0 // @1)",
  BIT_XOR: "xor(@0, @1)",
  RANDOM: "random()",
  UUID: "CAST(uuid() AS VARCHAR)",
  SHA256: "sha256(@0)",
  TODAY: "timezone(@1, @0)",
  WEEK_YEAR: "isoyear(@0)",
  DAY_OF_WEEK: "isodow(@0)",
  MAKE_DATE: "TRY(make_date(@0, @1, @2))",
  MAKE_DATETIME:
    "TRY(make_timestamp(@0, @1, @2, @3, @4, 0) + to_microseconds(CAST(floor(@5 * 1e6 + 5e-1) AS BIGINT)))",
  FROM_UNIXTIME: "TRY(make_timestamptz(CAST(@0 * 1000000 AS BIGINT)))",
  FROM_UNIX_MILLIS: "TRY(make_timestamptz(@0 * 1000))",
  UNIX_MILLIS: "epoch_ms(@0)",
  AT_ZONE: "timezone(@1, @0)",
  FROM_ZONE: "timezone(@1, @0)",
  CONVERT_TIMEZONE: "timezone(@1, timezone(@0, @2))",
  JSON_VALUE: `CASE WHEN json_type(@0, @1) IN ('DOUBLE', 'OBJECT', 'ARRAY') THEN ${unmarked(`json_extract_string(${NUMBERS_MARKED}, @1)`)} ELSE json_extract_string(@0, @1) END`,
  JSON_QUERY: `CASE WHEN json_exists(@0, @1) THEN ${unmarked(`CAST(json_extract(${NUMBERS_MARKED}, @1) AS VARCHAR)`)} END`,
  JSON_EXISTS: "json_exists(@0, @1)",
  JSON_KEYS: "json_keys(@0, @1)",
  JSON_LENGTH: "json_array_length(@0, @1)",
  JSON_ELEMENTS: `CASE WHEN json_exists(@0, '$') THEN list_transform(json_extract_string(${NUMBERS_MARKED}, @1 || '[*]'), lambda _element: ${unmarked("_element")}) END`,
  ARRAY: "[@*]",
  ARRAY_LENGTH: "len(@0)",
  ELEMENT_AT: "list_extract(@0, @1)",
  ARRAY_CONTAINS: "list_contains(@0, @1)",
  ARRAY_POSITION: "CASE WHEN @0 IS NOT NULL AND @1 IS NOT NULL THEN coalesce(list_position(@0, @1), 0) END",
  ARRAY_JOIN: "array_to_string(@0, @1)",
  ARRAY_SORT: "list_sort(@0, 'ASC', 'NULLS LAST')",
  ARRAY_DISTINCT: "list_filter(@0, lambda element, place: list_position(@0, element) = place)",
  ARRAY_REVERSE: "list_reverse(@0)",
  ARRAY_SLICE: "list_slice(@0, @1, @2)",
  ARRAY_CONCAT: "(@0 || @1)",
  ARRAY_MIN: "list_min(@0)",
  ARRAY_MAX: "list_max(@0)",
  LISTAGG: "string_agg",
  ARRAY_AGG: "list",
  PERCENTILE: "quantile_cont",
  MIN_BY: "arg_min_null",
  MAX_BY: "arg_max_null",
};

export const duckdb: Dialect = {
  name: "duckdb",
  relational: duckdbRelational,
  quoteName,
  quoteText,
  typeSql,
  literal,
  raise: (messageSql) => `error(${messageSql})`,
  bind,
  record: (fields) => `{${fields.map(({ name, sql }) => `${quoteName(name)}: ${sql}`).join(", ")}}`,
  toJson: (sql) => `CAST(to_json(${sql}) AS VARCHAR)`,
  regex: (source) => source,
  replacement: (parts) =>
    parts.map((part) => (typeof part === "number" ? `\\${part}` : part.replaceAll("\\", "\\\\"))).join(""),
  timeFormat: (parts) =>
    parts
      .map((part) => ("field" in part ? TIME_FIELDS[part.field] : part.text.replaceAll("%", "%%")))
      .join(""),
  parseTime: (sql, parts) => `try_strptime(${sql}, ${quoteText(duckdb.timeFormat(parts))})`,
  groupCall: markedGroupCall,
  primitives: PRIMITIVES,
  functions: FUNCTIONS,
};
