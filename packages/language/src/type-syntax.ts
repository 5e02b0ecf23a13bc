import { didYouMean } from "./closest";
import { type DataType, dataTypeOf, MAX_PRECISION, SCALAR_TYPES } from "./data-type";
import { fail } from "./problem";
import { TokenReader } from "./token-reader";

/** What other systems call our types. */
const SYNONYMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    TEXT: "STRING",
    CHAR: "STRING",
    VARCHAR2: "STRING",
    INT: "INTEGER",
    SMALLINT: "INTEGER",
    BIGINT: "LONG",
    NUMBER: "DECIMAL",
    REAL: "FLOAT",
    BOOL: "BOOLEAN",
    TIMESTAMPTZ: "TIMESTAMP",
  }),
);

export function readType(reader: TokenReader): DataType {
  const start = reader.start;
  const name = SYNONYMS.get(reader.word()) ?? reader.word();
  if (reader.take("TIME")) return { kind: "TIME" };
  if (reader.take("BINARY")) return { kind: "BINARY" };
  const type = SCALAR_TYPES.find((known) => known === name);
  if (!type)
    return reader.unexpected(
      "a type",
      didYouMean(name, SCALAR_TYPES) ?? `Types are ${SCALAR_TYPES.join(", ")}.`,
    );
  reader.next("a type");
  if (type === "DOUBLE") reader.take("PRECISION");
  if (!reader.take("(")) return dataTypeOf({ type });
  const precision = reader.wholeNumber();
  const scale = reader.take(",") ? reader.wholeNumber() : 0;
  reader.expect(")");
  const result = dataTypeOf({ type, precision, scale });
  if (result.kind === "DECIMAL" && (precision < 1 || precision > MAX_PRECISION || scale > precision)) {
    fail({
      code: "bad_type",
      message: `A decimal has 1 to ${MAX_PRECISION} digits, and its scale is at most its precision.`,
      at: { span: reader.spanFrom(start) },
    });
  }
  return result;
}

/** A type as `CAST` takes it: `LONG`, `DECIMAL(10,2)`. */
export function parseType(text: string): DataType {
  const reader = new TokenReader(text);
  const type = readType(reader);
  if (reader.peek()) reader.unexpected("the end of the type");
  return type;
}
