import { type DataType, typeName } from "@sluice/language";
import type { Dialect, Primitives } from "./dialect";
import type { RelationalSql } from "./relational-duckdb";
import { SPARK_FUNCTION_NAMES, SPARK_FUNCTIONS } from "./spark-functions";
import { sparkGroupCall } from "./spark-group-call";
import { notOnSpark } from "./spark-refusal";
import { javaRegex, matchesNothing } from "./spark-regex";
import { sparkTimeFormat, sparkTimeReader } from "./spark-time";
import { valueSql } from "./spark-values";
import { fill } from "./template";

/** A test that can fail must not be moved onto rows that an earlier operator drops. */
const MOVING_RULES = [
  "PushDownPredicates",
  "PushPredicateThroughJoin",
  "PushExtraPredicateThroughJoin",
  "InferFiltersFromConstraints",
  "InferFiltersFromGenerate",
];

/** What a session must be set to for this dialect's SQL to mean what it should, whatever the cluster's defaults. */
export const SPARK_SETTINGS: Readonly<Record<string, string>> = {
  "spark.sql.ansi.enabled": "true",
  // A long chain of operators takes a round for each.
  "spark.sql.analyzer.maxIterations": "2000",
  "spark.sql.caseSensitive": "false",
  "spark.sql.session.timeZone": "UTC",
  "spark.sql.timestampType": "TIMESTAMP_LTZ",
  "spark.sql.variable.substitute": "false",
  // In the legacy mode, Spark Connect binds no value at all.
  "spark.sql.legacy.parameterSubstitution.constantsOnly": "false",
  "spark.sql.parser.escapedStringLiterals": "false",
  "spark.sql.decimalOperations.allowPrecisionLoss": "false",
  "spark.sql.legacy.timeParserPolicy": "CORRECTED",
  "spark.sql.parquet.outputTimestampType": "TIMESTAMP_MICROS",
  "spark.sql.parquet.datetimeRebaseModeInRead": "CORRECTED",
  "spark.sql.parquet.datetimeRebaseModeInWrite": "CORRECTED",
  "spark.sql.runSQLOnFiles": "true",
  "spark.sql.files.ignoreCorruptFiles": "false",
  "spark.sql.files.ignoreMissingFiles": "false",
  "spark.sql.files.maxRecordsPerFile": "0",
  "spark.sql.unionOutputPartitioning": "false",
  "spark.sql.optimizer.excludedRules": MOVING_RULES.map(
    (rule) => `org.apache.spark.sql.catalyst.optimizer.${rule}`,
  ).join(),
};

const TYPE_NAMES: Partial<Record<DataType["kind"], string>> = {
  STRING: "STRING",
  TINYINT: "TINYINT",
  INTEGER: "INT",
  LONG: "BIGINT",
  DOUBLE: "DOUBLE",
  BOOLEAN: "BOOLEAN",
  DATE: "DATE",
  DATETIME: "TIMESTAMP_NTZ",
  TIMESTAMP: "TIMESTAMP",
  BINARY: "BINARY",
  NULL: "STRING",
};

function quoteName(name: string): string {
  return `\`${name.replaceAll("`", "``")}\``;
}

/** `${` is escaped because Spark can put its own settings and environment there. */
function quoteText(text: string): string {
  const escaped = text.replace(/['\\\0]|\$(?=\{)/g, (character) =>
    character === "\\" ? "\\\\" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `'${escaped}'`;
}

function typeSql(type: DataType): string {
  switch (type.kind) {
    case "DECIMAL":
      return `DECIMAL(${type.precision},${type.scale})`;
    case "LIST":
      return `ARRAY<${typeSql(type.element)}>`;
    case "RECORD":
      return `STRUCT<${type.fields.map((field) => `${quoteName(field.name)}: ${typeSql(field.type)}`).join(", ")}>`;
    default:
      return TYPE_NAMES[type.kind] ?? notOnSpark(`The type ${typeName(type)}`);
  }
}

function literal(type: DataType, text: string | null): string {
  if (text === null) return `CAST(NULL AS ${typeSql(type)})`;
  if (type.kind === "STRING") return valueSql(text);
  if (type.kind === "INTEGER" && /^\d{1,9}$/.test(text)) return text;
  return `CAST(${valueSql(text)} AS ${typeSql(type)})`;
}

const SPELLED_DOUBLE = String.raw`CASE
  WHEN isnan(@0) THEN 'nan'
  WHEN @0 = 0 OR abs(@0) >= 1e-3 AND abs(@0) < 1e7 THEN CAST(@0 AS STRING)
  WHEN abs(@0) >= 1e-4 AND abs(@0) < 1e16 THEN regexp_replace(CAST(CAST(CAST(@0 AS STRING) AS DECIMAL(38,21)) AS STRING), '(\\.\\d+?)0*$', '$1')
  WHEN abs(@0) = double('inf') THEN if(@0 > 0, 'inf', '-inf')
  WHEN @0 IS NOT NULL THEN regexp_replace(CASE
    WHEN double(format_string('%.14e', @0)) = @0 THEN format_string('%.14e', @0)
    WHEN double(format_string('%.15e', @0)) = @0 THEN format_string('%.15e', @0)
    ELSE format_string('%.16e', @0) END, '\\.?0*e', 'e') END`.replace(/\s+/g, " ");

function wholeDouble(name: string): string {
  return `CASE WHEN abs(@0) < 1e18 AND @0 <> 0 THEN abs(CAST(${name}(@0) AS DOUBLE)) * sign(@0) ELSE @0 END`;
}

const PRIMITIVES: Primitives = {
  matchesWhole: String.raw`regexp_like(@0, '\\A(?:' || @1 || ')\\z')`,
  replaceMatches: "regexp_replace(@0, @1, @2)",
  literalReplacement: String.raw`replace(replace(@0, '\\', '\\\\'), '$', '\\$')`,
  like: String.raw`(@0 LIKE replace(@1, '\\', '\\\\'))`,
  isFinite: "(abs(@0) < double('inf'))",
  tryAdd: "try_add(@0, @1)",
  trySubtract: "try_subtract(@0, @1)",
  tryMultiply: "try_multiply(@0, @1)",
  truncate: "CASE WHEN @0 < 0 THEN ceil(@0, @1) ELSE floor(@0, @1) END",
  floor: wholeDouble("floor"),
  ceil: wholeDouble("ceil"),
  summand: "CAST(@0 AS @1)",
  doubleText: SPELLED_DOUBLE,
  // Spark reads an offset only after seconds.
  textToInstant: String.raw`TRY_CAST(regexp_replace(@0, '([T ]\\d\\d:\\d\\d)(?=[Z+-])', '$1:00') AS TIMESTAMP)`,
  instantToWallClock: "CAST(@0 AS TIMESTAMP_NTZ)",
  wallClockToInstant: "CAST(@0 AS TIMESTAMP)",
  wallClockText: "replace(CAST(@0 AS STRING), ' ', 'T')",
  addMonths: "(@0 + make_ym_interval(0, @1))",
  addSeconds:
    "CAST(timestamp_micros(unix_micros(CAST(@0 AS TIMESTAMP)) + CAST(@1 AS BIGINT) * 1000000) AS TIMESTAMP_NTZ)",
  addDaysToDate: "date_add(@0, @1)",
  daysBetween: "datediff(@1, @0)",
  epochSeconds: "unix_seconds(CAST(@0 AS TIMESTAMP))",
  formatTime: "date_format(@0, @1)",
  field: "(@0)[@1]",
  mapList: "transform(@0, @1 -> @2)",
  get toJson() {
    return notOnSpark("A list or a record as text");
  },
  get isJson() {
    return notOnSpark("Reading JSON in an expression");
  },
  bytesToText: "try_validate_utf8(CAST(@0 AS STRING))",
  textToBytes: "CAST(@0 AS BINARY)",
};

const RELATIONAL: RelationalSql = {
  rowPosition: "monotonically_increasing_id()",
  limitsInOrder: false,
  oneGroup: "HAVING count(*) >= 0",
  // The session's settings keep conditions where they are.
  fenced: (table) => table,
  list: (elements) => `array(${elements.join(", ")})`,
  elementAt: (list, position) => `try_element_at(${list}, CAST(${position} AS INT))`,
  recordField: (record, quotedName) => `(${record}).${quotedName}`,
  unnest: (list, element, position) =>
    `inline(coalesce(transform(CASE WHEN size(${list}) > 0 THEN ${list} END, (_e, _i) -> named_struct('e', _e, 'i', _i + 1L)), ` +
    `array(named_struct('e', NULL, 'i', 1L)))) AS (${element}, ${position})`,
};

/** These look for one match after another. */
const SCANNING = /^(?:REPLACE_MATCHES|COUNT_MATCHES|SPLIT_MATCH|REGEXP_(?:REPLACE|COUNT|SPLIT))$/;

export const spark: Dialect = {
  name: "spark",
  relational: RELATIONAL,
  quoteName,
  quoteText,
  typeSql,
  literal,
  raise: (messageSql) => `raise_error(${messageSql})`,
  bind: (name, value, bodySql) => `transform(array(${value}), ${name} -> ${bodySql})[0]`,
  record: (fields) =>
    `named_struct(${fields.map(({ name, sql }) => `${quoteText(name)}, ${sql}`).join(", ")})`,
  regex: javaRegex,
  replacement: (parts) =>
    parts.map((part) => (typeof part === "number" ? `$${part}` : part.replace(/[\\$\d]/g, "\\$&"))).join(""),
  timeFormat: sparkTimeFormat,
  parseTime: (sql, parts) => fill(spark, sparkTimeReader(parts, quoteText), [sql]),
  groupCall: sparkGroupCall,
  primitives: PRIMITIVES,
  functions: SPARK_FUNCTIONS,
  checkCall(name, constants) {
    if (!SPARK_FUNCTION_NAMES.has(name)) notOnSpark(`The function ${name}`);
    if (name === "NTH_VALUE" && Number(constants[1]) < 1) notOnSpark("NTH_VALUE of a row before the first");
    if (SCANNING.test(name) && matchesNothing(constants[1] ?? ""))
      notOnSpark(`${name} with a pattern that can match an empty text`);
  },
};
