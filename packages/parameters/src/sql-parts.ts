import type { Value } from "./value";

/** Custom SQL with its values kept apart, for each database to quote or bind in its own way. */
export type SqlPart =
  | { readonly kind: "code"; readonly text: string }
  /** A reference outside quotes. */
  | { readonly kind: "value"; readonly value: Value }
  /** A whole quoted string or identifier that held a reference: its content, with no quotes and no escapes. */
  | { readonly kind: "string" | "identifier"; readonly text: string; readonly written?: WrittenText };

/** A quoted text before its references were filled in. In a path, only this tells a wildcard from a value. */
export interface WrittenText {
  readonly template: string;
  readonly values: readonly (readonly [name: string, value: Value])[];
}
