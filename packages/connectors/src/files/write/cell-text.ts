import { duckdb, failureSql, isNumber, textSql } from "@sluice/compiler";
import type { TargetLocation } from "@sluice/documents";
import type { Column, DataType } from "@sluice/language";

const { quoteName, quoteText, typeSql } = duckdb;

/** A value as a text file spells it: ISO times, and every digit of a decimal's scale. */
export function textOf(sql: string, type: DataType): string {
  if (type.kind === "LIST" || type.kind === "RECORD") return jsonOf(sql, type);
  return type.kind === "BINARY" ? `to_base64(${sql})` : textSql(duckdb, sql, type);
}

/** An object of these members, each given as JSON text or null. */
export function jsonObject(members: readonly (readonly [name: string, json: string])[]): string {
  const parts = members.map(
    ([name, json], index) =>
      `${quoteText(`${index ? "," : ""}${JSON.stringify(name)}:`)}, coalesce(${json}, 'null')`,
  );
  return `concat(${["'{'", ...parts, "'}'"].join(", ")})`;
}

/** A value as JSON text, or null. DuckDB's own writer would pass decimals through a DOUBLE. */
export function jsonOf(sql: string, type: DataType, depth = 0): string {
  const quoted = (): string => `CAST(to_json(${textOf(sql, type)}) AS VARCHAR)`;
  if (type.kind === "LIST") {
    const item = `coalesce(${jsonOf(`item${depth}`, type.element, depth + 1)}, 'null')`;
    return `'[' || array_to_string(list_transform(${sql}, lambda item${depth}: ${item}), ',') || ']'`;
  }
  if (type.kind === "RECORD") {
    const members = type.fields.map(
      ({ name, type: inner }) => [name, jsonOf(`(${sql}).${quoteName(name)}`, inner, depth)] as const,
    );
    return `CASE WHEN ${sql} IS NOT NULL THEN ${jsonObject(members)} END`;
  }
  // JSON has no number for NaN or infinity.
  if (type.kind === "FLOAT" || type.kind === "DOUBLE")
    return `CASE WHEN isfinite(${sql}) THEN ${textOf(sql, type)} ELSE ${quoted()} END`;
  return isNumber(type) || type.kind === "BOOLEAN" ? textOf(sql, type) : quoted();
}

/** What a key that is stored as text is compared by, so that `1.50` finds `1.5` and a space in a time finds a T. */
export function textKey(text: string, { name, type }: Column, target: TargetLocation): string {
  if (isNumber(type)) return `regexp_replace(trim(${text}), '[.,]0*$|([.,]\\d*[1-9])0*$', '\\1')`;
  if (type.kind === "BOOLEAN") return `lower(trim(${text}))`;
  if (!["DATE", "DATETIME", "TIMESTAMP"].includes(type.kind)) return text;
  const failure = failureSql(
    duckdb,
    {
      code: "merge_key",
      message: `The key ${name} is {value} in ${target.entity}, which is not an ISO date, so its row cannot be matched.`,
      at: { ...target.at, operator: target.operator },
    },
    text,
  );
  const time = `TRY_CAST(${text} AS ${typeSql({ kind: "TIMESTAMP" })})`;
  return `CASE WHEN ${text} IS NULL OR (regexp_matches(${text}, '^\\d{4}-') AND ${time} IS NOT NULL) THEN ${time} ELSE ${failure} END`;
}
