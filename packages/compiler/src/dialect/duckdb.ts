import type { DataType } from "@sluice/language";
import type { Dialect } from "./dialect";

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

export const duckdb: Dialect = {
  name: "duckdb",
  quoteName,
  quoteText,
  typeSql,
  literal,
  raise: (messageSql) => `error(${messageSql})`,
};
