import type { Declaration, ParameterType } from "./declaration";

/** A value that suits its type. */
export interface Value {
  readonly type: ParameterType;
  /** Its own, with `timezone` filled in for times. */
  readonly declaration: Declaration;
  /**
   * The one spelling of this value: `1.50` at scale 2, `true`, `2024-03-01`, `2024-03-01T10:00:00.5`,
   * an instant ending in `Z`, `2020-03-01..2020-03-31`. Null only for system parameters.
   */
  readonly text: string | null;
  /** For SQL and CONDITION: what the references inside the text stand for, since they stay data. */
  readonly references?: ReadonlyMap<string, Value>;
  /** For an ENTITY that was written with `references`: that text, so that what they put in it stays literal. */
  readonly template?: string;
  /** For a value that changes from run to run by itself, what stays the same: `yesterday`, `out_${SYS.TASK_RUN_KEY}`. */
  readonly standing?: string;
}

/** Finds the value of a name as one frame sees it. Throws a problem for an unknown, secret or pending one. */
export type Lookup = (name: string) => Value;

/** A STRING that no document declares. */
export function textValue(text: string | null, name = "text"): Value {
  return { type: "STRING", declaration: { name }, text };
}

const QUERY = /^\s*sql:\s/;

/** The query of an ENTITY that is written `sql: SELECT …`. */
export function entityQuery({ type, text }: Pick<Value, "type" | "text">): string | undefined {
  return type === "ENTITY" && text !== null && QUERY.test(text) ? text.replace(QUERY, "") : undefined;
}
