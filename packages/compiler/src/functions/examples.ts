import { fail } from "@sluice/language";
import type { Dialect } from "../dialect/dialect";
import { compileExpression } from "../expression/compile";
import { convert } from "../expression/convert";
import { INTEGER, STRING } from "../expression/types";
import type { FunctionDefinition } from "./definition";

export const EXAMPLE_REFERENCE_TIME = "2024-03-15T23:30:00Z";

/** The rows that the examples of aggregate and window functions read. */
export const EXAMPLE_TABLE = {
  columns: [
    { name: "name", type: STRING },
    { name: "team", type: STRING },
    { name: "score", type: INTEGER },
  ],
  rows: [
    ["Ada", "red", "10"],
    ["Bo", "red", "40"],
    ["Cy", "blue", "40"],
    ["Dee", "blue", null],
  ],
} as const;

/** A query with one column of text that any engine can run, and the rows that it must give. */
export function exampleQuery(
  { category, example: [expression, result] }: FunctionDefinition,
  dialect: Dialect,
): { sql: string; expected: (string | null)[] } {
  const columns = EXAMPLE_TABLE.columns.map((column) => ({ ...column, sql: dialect.quoteName(column.name) }));
  const mode = category === "Aggregates" ? "aggregate" : category === "Windows" ? "window" : "scalar";
  const compiled = compileExpression(expression, {
    dialect,
    columns,
    mode,
    referenceTime: EXAMPLE_REFERENCE_TIME,
    rowOrder: () => ["line"],
    lookup: (name) =>
      fail({ code: "unknown_parameter", message: `An example cannot use the parameter ${name}.` }),
  });
  const select = `SELECT ${convert(compiled, STRING, { dialect }).sql} AS result`;
  if (mode === "scalar") return { sql: select, expected: [result] };
  const rows = EXAMPLE_TABLE.rows.map(
    (row, line) =>
      `(${line}, ${columns.map(({ type }, index) => dialect.literal(type, row[index] ?? null)).join(", ")})`,
  );
  const from = `FROM (VALUES ${rows.join(", ")}) AS example (line, ${columns.map(({ sql }) => sql).join(", ")})`;
  if (mode === "aggregate") return { sql: `${select} ${from}`, expected: [result] };
  return {
    sql: `${select} ${from} ORDER BY line`,
    expected: (result ?? "").split(", ").map((text) => (text === "null" ? null : text)),
  };
}
