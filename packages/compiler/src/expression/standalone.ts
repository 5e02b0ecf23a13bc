import { fail, type DataType } from "@sluice/language";
import { compileCondition } from "./compile";
import { raisedProblem } from "../dialect/failure";
import type { ExpressionScope } from "./scope";

export interface ConditionOptions extends Pick<
  ExpressionScope,
  "dialect" | "lookup" | "referenceTime" | "at"
> {
  /** What the condition may use as columns, such as a reply's `status`. `text` is spelled as `Value.text` is. */
  readonly values?: readonly {
    readonly name: string;
    readonly type: DataType;
    readonly text: string | null;
  }[];
}

/** One `SELECT` that reads no table and gives one BOOLEAN. A null condition gives false. */
export function conditionQuery(text: string, { values = [], ...options }: ConditionOptions): string {
  const { dialect } = options;
  const columns = values.map((value, index) => ({ ...value, sql: dialect.quoteName(`value_${index}`) }));
  const condition = compileCondition(text, { ...options, columns, mode: "scalar" });
  const row = condition.columns.map(
    (column) => `${dialect.literal(column.type, column.text)} AS ${column.sql}`,
  );
  const from = row.length > 0 ? ` FROM (SELECT ${row.join(", ")}) AS given` : "";
  return `SELECT coalesce(${condition.sql}, FALSE) AS holds${from}`;
}

/** Whether a condition holds. `run` gives the one value of a query; a failure inside it is thrown as a problem. */
export async function evaluateCondition(
  text: string,
  options: ConditionOptions,
  run: (sql: string) => Promise<unknown>,
): Promise<boolean> {
  const sql = conditionQuery(text, options);
  try {
    return String(await run(sql)) === "true";
  } catch (error) {
    const problem = error instanceof Error ? raisedProblem(error.message) : undefined;
    if (problem) fail(problem);
    throw error;
  }
}
