import { DuckDBInstance } from "@duckdb/node-api";
import { attempt, fail, parseType, typeName } from "@sluice/language";
import { expect } from "vitest";
import { duckdb } from "../src/dialect/duckdb";
import { raisedProblem } from "../src/dialect/failure";
import { compileExpression } from "../src/expression/compile";
import { convert } from "../src/expression/convert";

const instance = await DuckDBInstance.create(":memory:", {
  ieee_floating_point_ops: "false",
  autoinstall_known_extensions: "false",
  autoload_known_extensions: "false",
});
const connection = await instance.connect();
// Not UTC, to show that no result depends on it.
await connection.run("SET TimeZone = 'America/Chicago'");

export async function query(sql) {
  return (await connection.runAndReadAll(sql)).getRowsJson();
}

export function parameter(type, text, more = {}) {
  return { type, text, declaration: { name: "p", type }, ...more };
}

/** `table` maps a heading such as "price DECIMAL(5,2)" to the column's values. */
export function scopeOf({ table = {}, parameters = {}, facts = {}, ...rest }: any = {}) {
  const columns = Object.entries(table).map(([heading, values]) => {
    const [name, type] = heading.split(/ (.*)/);
    return { name, type: parseType(type), sql: duckdb.quoteName(name), values, ...facts[name] };
  });
  return {
    dialect: duckdb,
    columns,
    mode: "scalar",
    referenceTime: "2024-03-15T23:30:00Z",
    rowOrder: () => ["line"],
    at: { operator: "derive" },
    column: "out",
    lookup: (name) => parameters[name] ?? fail({ code: "unknown_parameter", message: `No ${name}.` }),
    ...rest,
  };
}

function fromClause({ columns }) {
  const rows = (columns[0]?.values ?? [0]).map((_, line) => {
    const cells = columns.map(({ type, values }) => duckdb.literal(type, values[line]?.toString() ?? null));
    return `(${[line, ...cells].join(", ")})`;
  });
  // Stored backwards, so that only the stated row order can give the right answer.
  return `FROM (VALUES ${rows.toReversed().join(", ")}) AS t (${["line", ...columns.map(({ sql }) => sql)].join(", ")})`;
}

/** The results as text, after checking that the engine agrees on their type. */
export async function evaluate(text, options?) {
  const scope = scopeOf(options);
  const compiled = compileExpression(text, scope);
  const spelled = convert({ ...compiled, sql: "v" }, { kind: "STRING" }, scope).sql;
  const position = scope.mode === "aggregate" ? "count(*)" : "line";
  const rows = await query(
    `SELECT ${spelled}, typeof(v), typeof(${duckdb.literal(compiled.type, null)})
     FROM (SELECT ${compiled.sql} AS v, ${position} AS position ${fromClause(scope)}) ORDER BY position`,
  );
  expect(rows[0][1], text).toBe(rows[0][2]);
  return rows.map(([value]) => value);
}

export async function valueOf(text, options?) {
  return (await evaluate(text, options))[0];
}

export function typeOf(text, options?) {
  return typeName(compileExpression(text, scopeOf(options)).type);
}

/** The problem that stops the expression before it runs, with the text that it points at. */
export function refusal(text, options?) {
  const result = attempt(() => compileExpression(text, scopeOf(options)));
  if (result.ok) throw new Error(`${text} was accepted.`);
  const [problem] = result.problems;
  return { ...problem, pointsAt: text.slice(problem.at.span.start, problem.at.span.end) };
}

/** The problem that the expression's SQL raises. */
export async function failure(text, options?) {
  const error = await evaluate(text, options).then(
    (rows) => new Error(`${text} gave ${JSON.stringify(rows)}.`),
    (thrown) => thrown,
  );
  const problem = raisedProblem(error.message);
  if (!problem) throw error;
  return problem;
}
