import { type Column, type DataType, MAX_PRECISION } from "@sluice/language";

const decimal = (precision: number, scale = 0): DataType => ({ kind: "DECIMAL", precision, scale });

const SCALARS: Record<string, DataType> = {
  BOOLEAN: { kind: "BOOLEAN" },
  TINYINT: { kind: "TINYINT" },
  UTINYINT: { kind: "INTEGER" },
  SMALLINT: { kind: "INTEGER" },
  USMALLINT: { kind: "INTEGER" },
  INTEGER: { kind: "INTEGER" },
  UINTEGER: { kind: "LONG" },
  BIGINT: { kind: "LONG" },
  UBIGINT: decimal(20),
  HUGEINT: decimal(MAX_PRECISION),
  UHUGEINT: decimal(MAX_PRECISION),
  FLOAT: { kind: "FLOAT" },
  DOUBLE: { kind: "DOUBLE" },
  DATE: { kind: "DATE" },
  TIME: { kind: "TIME" },
  TIMESTAMP: { kind: "DATETIME" },
  TIMESTAMP_S: { kind: "DATETIME" },
  TIMESTAMP_MS: { kind: "DATETIME" },
  TIMESTAMPTZ: { kind: "TIMESTAMP" },
  "TIMESTAMP WITH TIME ZONE": { kind: "TIMESTAMP" },
  BLOB: { kind: "BINARY" },
  '"NULL"': { kind: "NULL" },
};

/** Cuts at the commas that are outside brackets and quotes. */
function items(text: string): string[] {
  const found = [""];
  let depth = 0;
  for (const [piece] of text.matchAll(/"[^"]*"|'[^']*'|[^]/g)) {
    depth += piece === "(" ? 1 : piece === ")" ? -1 : 0;
    if (piece === "," && depth === 0) found.push("");
    else found[found.length - 1] += piece;
  }
  return found.map((item) => item.trim());
}

function field(text: string): Column {
  const [, quoted, bare, type] = /^(?:"((?:[^"]|"")*)"|(\S+)) (.+)$/s.exec(text) ?? [];
  return { name: quoted?.replaceAll('""', '"') ?? bare ?? "", type: engineType(type ?? "", false) };
}

/** The type that holds a value of the type that DuckDB spells so. What has no counterpart is text. */
export function engineType(name: string, outermost = true): DataType {
  const [, element] = /^(.+)\[\d*\]$/s.exec(name) ?? [];
  if (element) return { kind: "LIST", element: engineType(element, false) };
  const [, kind, inside = ""] = /^(\w+)\((.*)\)$/s.exec(name) ?? [];
  const parts = items(inside);
  if (kind === "DECIMAL") return decimal(Number(parts[0]), Number(parts[1]));
  if (kind === "STRUCT") return { kind: "RECORD", fields: parts.map(field) };
  if (kind === "MAP" && outermost) {
    const fields = ["key", "value"].map((each, index) => ({
      name: each,
      type: engineType(parts[index]!, false),
    }));
    return { kind: "LIST", element: { kind: "RECORD", fields } };
  }
  return SCALARS[name] ?? { kind: "STRING" };
}
