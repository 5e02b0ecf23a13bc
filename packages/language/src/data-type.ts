export const SCALAR_TYPES = [
  "STRING",
  "VARCHAR",
  "TINYINT",
  "INTEGER",
  "LONG",
  "NUMERIC",
  "DECIMAL",
  "FLOAT",
  "DOUBLE",
  "BOOLEAN",
  "DATE",
  "DATETIME",
  "TIMESTAMP",
] as const;

/** A type as users name it. */
export type ScalarTypeName = (typeof SCALAR_TYPES)[number];

export const MAX_PRECISION = 38;

/** The type of a column or an expression. DATETIME is wall-clock time, TIMESTAMP an instant. */
export type DataType =
  | { readonly kind: "STRING" | "TINYINT" | "INTEGER" | "LONG" | "FLOAT" | "DOUBLE" | "BOOLEAN" }
  | { readonly kind: "DATE" | "TIME" | "DATETIME" | "TIMESTAMP" | "BINARY" | "NULL" }
  | { readonly kind: "DECIMAL"; readonly precision: number; readonly scale: number }
  | { readonly kind: "LIST"; readonly element: DataType }
  | { readonly kind: "RECORD"; readonly fields: readonly Column[] };

export interface Column {
  readonly name: string;
  readonly type: DataType;
}

export interface TypeDeclaration {
  readonly type: ScalarTypeName;
  readonly precision?: number;
  readonly scale?: number;
}

export function dataTypeOf({ type, precision = MAX_PRECISION, scale = 0 }: TypeDeclaration): DataType {
  if (type === "NUMERIC" || type === "DECIMAL") return { kind: "DECIMAL", precision, scale };
  return { kind: type === "VARCHAR" ? "STRING" : type };
}

export function typeName(type: DataType): string {
  switch (type.kind) {
    case "DECIMAL":
      return `DECIMAL(${type.precision},${type.scale})`;
    case "LIST":
      return `LIST<${typeName(type.element)}>`;
    case "RECORD":
      return `RECORD<${type.fields.map((field) => `${field.name} ${typeName(field.type)}`).join(", ")}>`;
    default:
      return type.kind;
  }
}

/** Columns are the same column when this is equal: letter case and outer spaces do not count. */
export function columnKey(name: string): string {
  return name.trim().toLowerCase();
}
