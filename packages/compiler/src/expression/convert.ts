import { MAX_PRECISION, typeName, type DataType } from "@sluice/language";
import type { Dialect } from "../dialect/dialect";
import { primitive, share, shareByName, variableFor } from "../dialect/template";
import { SPELLINGS } from "./constants";
import { castSql, described, failAt, refuse, type Operand } from "./operand";
import type { Site, TypedSql } from "./scope";
import {
  DATETIME,
  decimalOf,
  digitsOf,
  fieldNamed,
  INTEGER,
  isApproximate,
  isInteger,
  isNested,
  isNumber,
  isTime,
  sameType,
  STRING,
  TIMESTAMP,
} from "./types";

/** The smallest DOUBLE that rounds to no finite FLOAT. */
const PAST_FLOAT = "3.4028235677973366e38";

/** `always` converts any value. `attempt` may repeat its operand, and gives null where a value would change. */
type Conversion =
  | { readonly always: (sql: string) => string }
  | { readonly attempt: (sql: string) => string };

/** Gives a value another type. One that would be changed fails the run, or with `lenient` becomes null. */
export function convert(
  value: Operand,
  type: DataType,
  site: Site,
  { lenient = false }: { readonly lenient?: boolean } = {},
): TypedSql {
  const { dialect } = site;
  if (value.type.kind === "NULL" || value.empty) return { sql: dialect.literal(type, null), type };
  if (sameType(value.type, type)) return { sql: value.sql, type };
  if (value.type.kind === "FLOAT" && !isApproximate(type) && type.kind !== "BOOLEAN")
    dialect.refuseInexact?.(`A FLOAT as ${type.kind === "STRING" ? "text" : "an exact number"}`);
  const conversion =
    nestedConversion(value.type, type, site, lenient) ??
    conversionOf(dialect, value.type, type) ??
    refuse(
      value,
      "bad_cast",
      `${described(value)} cannot be converted to ${typeName(type)}.`,
      isTime(type) ? "Use TO_DATE with a format, or FROM_UNIXTIME." : "Convert it to STRING first.",
    );
  if ("always" in conversion) return { sql: conversion.always(value.sql), type };
  const sharing = value.type.kind === "BINARY" ? shareByName : share;
  const sql = sharing(dialect, [value.sql], (shared) => {
    if (lenient) return conversion.attempt(shared);
    const shown = value.type.kind === "BINARY" ? "'bytes'" : textSql(dialect, shared, value.type);
    const failure = failAt(site, lossOf(value, type), shown);
    return `coalesce(${conversion.attempt(shared)}, CASE WHEN ${shared} IS NOT NULL THEN ${failure} END)`;
  });
  return { sql, type };
}

function lossOf(value: Operand, type: DataType): { code: string; cause: string; hint: string } {
  const origin = value.label === undefined ? "" : ` from ${value.label}`;
  const remedy = isNumber(value.type)
    ? "ROUND it first, choose a wider type, or use TRY_CAST to get null."
    : `Use ${isTime(type) ? "TO_DATE with a format for other spellings, or " : ""}TRY_CAST to get null.`;
  return {
    code: "lossy_cast",
    cause: `'{value}'${origin} does not fit ${typeName(type)}.${value.doubt ? ` ${value.doubt.message}` : ""}`,
    hint: value.doubt?.hint ?? remedy,
  };
}

/** A value as text: numbers with every digit, times in ISO 8601, lists and records as JSON. */
export function textSql(dialect: Dialect, sql: string, type: DataType): string {
  if (type.kind === "STRING") return sql;
  if (isNested(type)) return dialect.toJson(sql, type);
  if (type.kind === "DOUBLE") return primitive(dialect, "doubleText", sql);
  if (type.kind === "DATE") return primitive(dialect, "dateText", sql);
  if (type.kind === "DATETIME") return primitive(dialect, "wallClockText", sql);
  if (type.kind === "TIMESTAMP")
    return `(${textSql(dialect, timeSql(dialect, sql, type, DATETIME), DATETIME)} || 'Z')`;
  // A decimal with no room before its point would be spelled `.5`.
  const digits = digitsOf(type);
  if (digits?.scale === MAX_PRECISION)
    return replaceSql(dialect, castSql(dialect, sql, STRING), String.raw`0?\.`, "0.");
  return castSql(dialect, digits?.whole === 0 ? castSql(dialect, sql, decimalOf(digits)) : sql, STRING);
}

/** Between DATE, DATETIME and TIMESTAMP, in UTC. A DATE or a TIME is that part of the value. */
export function timeSql(dialect: Dialect, sql: string, from: DataType, to: DataType): string {
  if (from.kind === to.kind) return sql;
  if (from.kind === "TIMESTAMP")
    return timeSql(dialect, primitive(dialect, "instantToWallClock", sql), DATETIME, to);
  if (to.kind === "TIMESTAMP")
    return primitive(dialect, "wallClockToInstant", timeSql(dialect, sql, from, DATETIME));
  return to.kind === "TIME" ? primitive(dialect, "timeOfDay", sql) : castSql(dialect, sql, to);
}

function conversionOf(dialect: Dialect, from: DataType, to: DataType): Conversion | undefined {
  if (to.kind === "STRING") {
    return from.kind === "BINARY"
      ? { attempt: (sql) => primitive(dialect, "bytesToText", sql) }
      : { always: (sql) => textSql(dialect, sql, from) };
  }
  if (from.kind === "STRING") return textConversion(dialect, to);
  if (isNumber(from) && isNumber(to)) return numberConversion(dialect, from, to);
  if (isTime(from) && (isTime(to) || (to.kind === "TIME" && from.kind !== "DATE")))
    return { always: (sql) => timeSql(dialect, sql, from, to) };
  if (from.kind === "BOOLEAN" && isNumber(to))
    return { always: (sql) => castSql(dialect, castSql(dialect, sql, INTEGER), to) };
  if (isNumber(from) && to.kind === "BOOLEAN")
    return { attempt: (sql) => `CASE ${sql} WHEN 1 THEN TRUE WHEN 0 THEN FALSE END` };
  return undefined;
}

function tryCast(dialect: Dialect, sql: string, type: DataType): string {
  return `TRY_CAST(${sql} AS ${dialect.typeSql(type)})`;
}

/** A number as the nearest FLOAT or DOUBLE. */
export function approximateSql(dialect: Dialect, sql: string, from: DataType, to: DataType): string {
  const isWide = from.kind === "DECIMAL" && from.scale === 0 && from.precision > 18;
  return isWide && to.kind === "DOUBLE"
    ? primitive(dialect, "nearestDouble", sql)
    : castSql(dialect, sql, to);
}

function numberConversion(dialect: Dialect, from: DataType, to: DataType): Conversion {
  const [source, target] = [digitsOf(from), digitsOf(to)];
  const plain = {
    always: (sql: string) => (target ? castSql(dialect, sql, to) : approximateSql(dialect, sql, from, to)),
  };
  if (!target) {
    if (from.kind === "DOUBLE") {
      const overflows = (sql: string): string => `abs(${sql}) BETWEEN ${PAST_FLOAT} AND ${Number.MAX_VALUE}`;
      return { attempt: (sql) => `CASE WHEN NOT ${overflows(sql)} THEN ${tryCast(dialect, sql, to)} END` };
    }
    // Fractions are approximate by request, but a whole number that changes is usually an id.
    if (source?.scale !== 0 || source.whole <= (to.kind === "FLOAT" ? 7 : 15)) return plain;
    return {
      attempt: (sql) =>
        `CASE WHEN ${tryCast(dialect, plain.always(sql), from)} = ${sql} THEN ${plain.always(sql)} END`,
    };
  }
  // A double means the shortest decimal that spells it.
  if (!source)
    return { attempt: (sql) => exactFromText(dialect, castSql(dialect, sql, STRING), to, target.scale) };
  if (source.scale > target.scale)
    return {
      attempt: (sql) =>
        `CASE WHEN ${sql} = round(${sql}, ${target.scale}) THEN ${tryCast(dialect, sql, to)} END`,
    };
  const fits = isInteger(to) ? source.whole < target.whole : source.whole <= target.whole;
  return fits ? plain : { attempt: (sql) => tryCast(dialect, sql, to) };
}

export function spelledAs(dialect: Dialect, sql: string, spelling: string): string {
  return primitive(
    dialect,
    "matchesWhole",
    sql,
    dialect.quoteText(dialect.regex(String.raw`\s*(?:${spelling})\s*`)),
  );
}

export function replaceSql(dialect: Dialect, sql: string, regex: string, ...by: (string | number)[]): string {
  const [pattern, replacement] = [dialect.regex(regex), dialect.replacement(by)];
  return primitive(
    dialect,
    "replaceMatches",
    sql,
    dialect.quoteText(pattern),
    dialect.quoteText(replacement),
  );
}

function exactFromText(dialect: Dialect, sql: string, to: DataType, scale: number): string {
  const plain = String.raw`[+-]?\d+(?:\.\d{0,${scale}}0*)?`;
  const significant = (text: string): string =>
    replaceSql(dialect, replaceSql(dialect, text, String.raw`[eE].*|\D`), "^0+|0+$");
  const read = tryCast(dialect, tryCast(dialect, sql, decimalOf({ whole: MAX_PRECISION, scale })), to);
  return (
    `CASE WHEN ${spelledAs(dialect, sql, plain)} THEN ${read} ` +
    `WHEN ${spelledAs(dialect, sql, SPELLINGS.number)} ` +
    `AND ${significant(sql)} = ${significant(castSql(dialect, read, STRING))} THEN ${read} END`
  );
}

/** The engines' own casts round, cut and read odd spellings, so the spelling is checked first. */
function textConversion(dialect: Dialect, to: DataType): Conversion | undefined {
  const when = (sql: string, spelling: string, result: string): string =>
    `WHEN ${spelledAs(dialect, sql, spelling)} THEN ${result}`;
  const digits = digitsOf(to);
  if (digits) return { attempt: (sql) => exactFromText(dialect, sql, to, digits.scale) };
  if (isApproximate(to)) {
    return {
      attempt: (sql) => {
        const read = tryCast(dialect, sql, to);
        const isNumeral = spelledAs(dialect, sql, SPELLINGS.number);
        return `CASE WHEN ${isNumeral} AND ${primitive(dialect, "isFinite", read)} THEN ${read} END`;
      },
    };
  }
  switch (to.kind) {
    case "BOOLEAN":
      return {
        attempt: (sql) =>
          `CASE ${when(sql, "(?i:true|t|yes|y|1)", "TRUE")} ${when(sql, "(?i:false|f|no|n|0)", "FALSE")} END`,
      };
    case "DATE":
      return { attempt: (sql) => `CASE ${when(sql, SPELLINGS.date, tryCast(dialect, sql, to))} END` };
    case "TIME":
      return {
        attempt: (sql) => `CASE ${when(sql, SPELLINGS.clock, primitive(dialect, "textToTime", sql))} END`,
      };
    case "DATETIME":
    case "TIMESTAMP":
      return {
        attempt: (sql) => {
          const wallClock = timeSql(dialect, tryCast(dialect, sql, DATETIME), DATETIME, to);
          const instant = timeSql(dialect, primitive(dialect, "textToInstant", sql), TIMESTAMP, to);
          return `CASE ${when(sql, SPELLINGS.wallClock, wallClock)} ${when(sql, SPELLINGS.instant, instant)} END`;
        },
      };
    case "BINARY":
      return { always: (sql) => primitive(dialect, "textToBytes", sql) };
    default:
      return undefined;
  }
}

function nestedConversion(
  from: DataType,
  to: DataType,
  site: Site,
  lenient: boolean,
): Conversion | undefined {
  const { dialect } = site;
  if (from.kind === "LIST" && to.kind === "LIST") {
    return {
      always: (sql) => {
        const name = variableFor(sql);
        const element = convert({ sql: name, type: from.element }, to.element, site, { lenient });
        return primitive(dialect, "mapList", sql, name, element.sql);
      },
    };
  }
  if (from.kind !== "RECORD" || to.kind !== "RECORD") return undefined;
  if (from.fields.some((field) => !fieldNamed(to.fields, field.name))) return undefined;
  const rebuilt = (record: string): string => {
    const fields = to.fields.map(({ name, type }) => {
      const field = fieldNamed(from.fields, name);
      if (!field) return { name, sql: dialect.literal(type, null) };
      const sql = primitive(dialect, "field", record, dialect.quoteText(field.name));
      return { name, sql: convert({ sql, type: field.type }, type, site, { lenient }).sql };
    });
    return `CASE WHEN ${record} IS NOT NULL THEN ${dialect.record(fields)} END`;
  };
  return { always: (sql) => share(dialect, [sql], rebuilt) };
}
