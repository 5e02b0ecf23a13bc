import { parseExpression, patternToRegex } from "@sluice/language";
import type { Declaration, ParameterType } from "../declaration";
import { entityQuery } from "../value";
import { decimalType, floatType, integerType } from "./numbers";
import { dateTimeType, dateType, rangeType, timestampType } from "./times";
import type { TypeDefinition } from "./type-definition";

function resource(what: string, properties?: TypeDefinition["properties"]): TypeDefinition {
  return {
    family: "resource",
    properties,
    expects: () => `the name of ${what}`,
    read: (text) => (text.trim() === "" ? undefined : text),
  };
}

/** A `read` that keeps the text as it is, once `check` has not thrown. */
function checkedBy(check: (text: string) => unknown): TypeDefinition["read"] {
  return (text) => {
    check(text);
    return text;
  };
}

export const TYPES: Readonly<Record<ParameterType, TypeDefinition>> = {
  STRING: { family: "text", expects: () => "text", read: (text) => text },
  VARCHAR: {
    family: "text",
    properties: ["length"],
    expects: ({ length }) => `text of at most ${length} characters`,
    read: (text, { length = Infinity }) =>
      text.length <= length || Array.from(text).length <= length ? text : undefined,
  },
  TINYINT: integerType(8),
  INTEGER: integerType(32),
  LONG: integerType(64),
  NUMERIC: decimalType,
  DECIMAL: decimalType,
  FLOAT: floatType(Math.fround),
  DOUBLE: floatType(Number),
  BOOLEAN: {
    family: "boolean",
    expects: () => "true or false",
    read: (text) => /^(true|false)$/.exec(text.trim().toLowerCase())?.[0],
  },
  DATE: dateType,
  DATETIME: dateTimeType,
  TIMESTAMP: timestampType,
  DATE_RANGE: rangeType,
  PATTERN: {
    family: "pattern",
    expects: () => "literal text, a `pattern` or a /regular expression/",
    read: checkedBy(patternToRegex),
  },
  ASSET: resource("an asset"),
  CONNECTION: resource("a connection", ["overridableBy"]),
  // Empty means no schema: the top of a folder, or a database's default.
  SCHEMA: { ...resource("a schema, bucket or top folder"), read: (text) => text },
  ENTITY: resource("a file or table, or sql: and a query", ["overridableBy"]),
  CONDITION: {
    family: "code",
    expects: () => "a condition such as amount > 100",
    read: checkedBy(parseExpression),
  },
  SQL: { family: "code", expects: () => "SQL", read: (text) => text },
};

export function typeOf(declaration: Declaration): ParameterType {
  return declaration.type ?? "STRING";
}

export function familyOf(declaration: Declaration): TypeDefinition["family"] {
  return TYPES[typeOf(declaration)].family;
}

/** Whether a value is SQL or a condition, so that the references inside it stay data. */
export function isCode(type: ParameterType, text: string): boolean {
  return TYPES[type].family === "code" || entityQuery({ type, text }) !== undefined;
}
