import type { DataType } from "@sluice/language";

/** All that differs between engines. */
export interface Dialect {
  readonly name: string;
  readonly quoteName: (name: string) => string;
  readonly quoteText: (text: string) => string;
  readonly typeSql: (type: DataType) => string;
  /** A constant of exactly this type. `text` is spelled as `Value.text` is. */
  readonly literal: (type: DataType, text: string | null) => string;
  /** SQL that fits any type and, once evaluated, fails the query with this text. See `failureSql`. */
  readonly raise: (messageSql: string) => string;
}
