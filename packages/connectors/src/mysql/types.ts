import { type DataType, MAX_PRECISION } from "@sluice/language";
import mysql, { type FieldPacket } from "mysql2";
import type { StoredColumn } from "../database/driver";

const { Types } = mysql;
const UNSIGNED_FLAG = 32;
const BINARY_CHARSET = 63;
/** A field's `decimals` from this on says that they are not fixed. */
const FLOATING = 31;
const KEY_PREFIX = 60;
const LONGEST_KEY_CHARACTERS = 760;

export function quoteName(name: string): string {
  return `\`${name.replaceAll("`", "``")}\``;
}

export function quoteText(text: string): string {
  return `'${text.replaceAll("\\", "\\\\").replaceAll("'", "''")}'`;
}

/** A column in a narrower character set makes the comparison with other characters an error. */
function equalsText(name: string, text: string): string {
  return `${/^[\w .:/,+-]*$/.test(text) ? name : `CONVERT(${name} USING utf8mb4)`} = ${quoteText(text)}`;
}

type Stored = Omit<StoredColumn, "name">;

const integer = (kind: "TINYINT" | "INTEGER" | "LONG"): Stored => ({ type: { kind }, scale: 0 });
const BITS = { bareNumber: true, isBits: true };
const UNSIGNED_LONG: Stored = { type: { kind: "DECIMAL", precision: 20, scale: 0 }, scale: 0 };

export function storedType(field: FieldPacket): Stored {
  const { columnType: code, columnLength: length = 0, decimals, characterSet } = field;
  const unsigned = (Number(field.flags) & UNSIGNED_FLAG) !== 0;
  const scale = decimals < FLOATING ? decimals : undefined;
  switch (code) {
    case Types.TINY: {
      const number = integer(unsigned ? "INTEGER" : "TINYINT");
      // BOOLEAN is another name for TINYINT(1), which also holds other numbers.
      return length === 1 ? { type: { kind: "BOOLEAN" }, fallback: number.type, scale: 0 } : number;
    }
    case Types.SHORT:
    case Types.INT24:
      return integer("INTEGER");
    case Types.YEAR:
      return { ...integer("INTEGER"), bareNumber: true };
    case Types.LONG:
      return integer(unsigned ? "LONG" : "INTEGER");
    case Types.LONGLONG:
      return unsigned ? UNSIGNED_LONG : integer("LONG");
    case Types.BIT:
      if (length === 1) return { type: { kind: "BOOLEAN" }, scale: 0, ...BITS };
      return { ...(length < 64 ? integer("LONG") : UNSIGNED_LONG), ...BITS };
    case Types.FLOAT:
      return { type: { kind: "FLOAT" }, scale };
    case Types.DOUBLE:
      return { type: { kind: "DOUBLE" }, scale };
    case Types.DECIMAL:
    case Types.NEWDECIMAL: {
      // The length counts the sign and the point.
      const precision = Math.max(1, decimals, length - Number(!unsigned) - Number(decimals > 0));
      if (precision <= MAX_PRECISION)
        return { type: { kind: "DECIMAL", precision, scale: decimals }, scale: decimals };
      return {
        type: { kind: "DECIMAL", precision: MAX_PRECISION, scale: 0 },
        openScale: true,
        scale: decimals,
      };
    }
    case Types.DATE:
    case Types.NEWDATE:
      return { type: { kind: "DATE" } };
    case Types.TIME:
      return { type: { kind: "TIME" }, scale };
    case Types.DATETIME:
      return { type: { kind: "DATETIME" }, scale };
    case Types.TIMESTAMP:
      return { type: { kind: "TIMESTAMP" }, scale };
    case Types.GEOMETRY:
    case Types.VECTOR:
      return { type: { kind: "BINARY" }, selected: (name) => `CAST(${name} AS BINARY)` };
    case Types.JSON:
      return { type: { kind: "STRING" }, roundsJson: true };
    case Types.NULL:
      return { type: { kind: "STRING" } };
    default: {
      const isLong = code === Types.VAR_STRING && length > 4 * KEY_PREFIX;
      const keyPrefix = isLong || code === Types.BLOB ? Math.min(KEY_PREFIX, length) : undefined;
      if ("extendedFormat" in field && field.extendedFormat === "json") return { type: { kind: "STRING" } };
      return characterSet === BINARY_CHARSET
        ? { type: { kind: "BINARY" }, keyPrefix }
        : { type: { kind: "STRING" }, keyPrefix, equalsText };
    }
  }
}

const UNICODE = "CHARACTER SET utf8mb4";
const NEW_TYPES = {
  STRING: `LONGTEXT ${UNICODE}`,
  NULL: `LONGTEXT ${UNICODE}`,
  TINYINT: "TINYINT",
  INTEGER: "INT",
  LONG: "BIGINT",
  FLOAT: "FLOAT",
  DOUBLE: "DOUBLE",
  BOOLEAN: "BOOLEAN",
  DATE: "DATE",
  TIME: "TIME(6)",
  DATETIME: "DATETIME(6)",
  // A TIMESTAMP holds only the years from 1970 to 2038.
  TIMESTAMP: "DATETIME(6)",
  BINARY: "LONGBLOB",
  LIST: "JSON",
  RECORD: "JSON",
};

export function columnType(type: DataType, keys?: number): string {
  if (type.kind === "DECIMAL") return `DECIMAL(${type.precision},${type.scale})`;
  const keyLength = keys && Math.floor(LONGEST_KEY_CHARACTERS / keys);
  if (keyLength && type.kind === "STRING") return `VARCHAR(${keyLength}) ${UNICODE} COLLATE utf8mb4_bin`;
  return keyLength && type.kind === "BINARY" ? `VARBINARY(${keyLength})` : NEW_TYPES[type.kind];
}

export function literal(type: DataType, text: string): string {
  if (type.kind === "BOOLEAN") return text === "true" ? "TRUE" : "FALSE";
  if (type.kind === "DATE") return `DATE ${quoteText(text)}`;
  if (type.kind === "DATETIME" || type.kind === "TIMESTAMP")
    return `TIMESTAMP ${quoteText(text.replace("T", " ").replace(/Z$/, ""))}`;
  return Number.isFinite(Number(text)) ? `(${Number(text).toExponential()})` : quoteText(text);
}
