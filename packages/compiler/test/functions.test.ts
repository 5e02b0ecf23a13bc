import { problemsOf } from "@sluice/language";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { duckdb } from "../src/dialect/duckdb";
import { raisedProblem } from "../src/dialect/failure";
import { FUNCTION_NAMES, FUNCTIONS } from "../src/functions/catalogue";
import { exampleQuery } from "../src/functions/examples";
import { evaluate, failure, query, refusal, valueOf } from "./expression-engine";
import { functionsPage } from "./functions-page";

describe("the catalogue", () => {
  it.each(FUNCTIONS)("the example of $name gives its result", async (definition) => {
    const { sql, expected } = exampleQuery(definition, duckdb);
    expect(definition.example[0]).toContain(`${definition.name}(`);
    expect((await query(sql)).flat()).toEqual(expected);
  });

  it("gives no name to two functions, and the dialect has SQL for no others", () => {
    expect(FUNCTIONS.flatMap(({ name, aliases = [] }) => [name, ...aliases])).toEqual(FUNCTION_NAMES);
    expect(FUNCTIONS.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(duckdb.functions)));
  });

  it("is what the reference page shows", async () => {
    await expect(functionsPage()).toMatchFileSnapshot("../../../docs/functions.md");
  });
});

describe("any call", () => {
  const table = {
    "s STRING": ["a,b", "", null, "12"],
    "n LONG": [3, -2, null, 0],
    "t TINYINT": [-128, 127, null, 1],
    "m DECIMAL(5,2)": ["1.00", "-999.99", null, "0.50"],
    "x DOUBLE": [0.5, -2, null, 3],
    "b BOOLEAN": [true, false, null, true],
    "d DATE": ["2024-02-29", "1969-12-31", null, "2000-01-01"],
    "w DATETIME": ["2024-02-29T10:00:00.5", "1969-12-31T23:59:59", null, "2000-01-01T00:00:00"],
    "i TIMESTAMP": ["2024-02-29T02:00:00Z", "1969-12-31T23:59:59Z", null, "2000-01-01T00:00:00Z"],
    "e STRING": [null, null, null, null],
  };
  const facts = { e: { empty: true } };
  const ANY = ["s", "n", "t", "m", "x", "b", "d", "w", "i", "[n, 1]", "RECORD('a', s)", "'1'", "2"];
  const NUMBERS = ["n", "t", "m", "x", "2", "'1'", "n / 2"];
  const TIMES = ["d", "w", "i", "'2024-01-01'"];
  const FITTING = {
    text: ["s", "n", "'a'", "i"],
    number: NUMBERS,
    double: NUMBERS,
    whole: NUMBERS,
    long: NUMBERS,
    boolean: ["b", "n > 0"],
    time: TIMES,
    date: TIMES,
    wallClock: TIMES,
    instant: TIMES,
    list: ["SPLIT(s, ',')", "[n, m]", "[d]", "[e]"],
    json: ["TO_JSON(s)", "[n]", "RECORD('a', m)"],
    fixedText: ["'yyyy-MM-dd'", "'0.00'"],
    fixedWhole: ["1", "-1", "0", "30"],
    fraction: ["0.5"],
    pattern: ["`{alpha}`", "','"],
    regex: ["'(a)|b'"],
    group: ["0", "1"],
    path: ["'$.a'", "'$'"],
    unit: ["'week'", "month", "'second'"],
    zone: ["'Asia/Tokyo'", "IIF(b, 'Europe/Rome', NULL)"],
  };

  it.each(FUNCTIONS)(
    "of $name is refused, fails with a problem, or has its stated type",
    async (definition) => {
      const { name, takes, category } = definition;
      const args = Object.values(takes).map((kind) =>
        fc.constantFrom(...(FITTING[kind] ?? ANY), "NULL", "e"),
      );
      const least = Object.keys(takes).filter((key) => !key.endsWith("?")).length;
      const mode = { Aggregates: "aggregate", Windows: "window" }[category] ?? "scalar";
      const property = fc.asyncProperty(
        fc.tuple(...args),
        fc.integer({ min: least, max: args.length }),
        async (chosen, count) => {
          const text = `${name}(${chosen.slice(0, count).join(", ")})${mode === "window" ? " OVER (ORDER BY n)" : ""}`;
          await evaluate(text, { table, facts, mode }).catch((error) => {
            expect(
              problemsOf(error) ?? raisedProblem(error.message),
              `${text}: ${error.message}`,
            ).toBeDefined();
          });
        },
      );
      await fc.assert(property, {
        includeErrorInReport: true,
        numRuns: Number(process.env.CALLS_PER_FUNCTION ?? 8),
      });
    },
  );
});

describe("at the edges", () => {
  it.each([
    ["ROUND(9.99, 1)", "10.0"],
    ["ROUND(-2.5)", "-3"],
    ["ROUND(1250, -2)", "1300"],
    ["ROUND(1.005e0, 2)", "1.01"],
    ["ROUND(1e-25, 30) > 0", "true"],
    ["ROUND(1e300, 2)", "1e+300"],
    ["TRUNC(0.29e0, 2)", "0.29"],
    ["FLOOR(9007199254740993)", "9007199254740993"],
    ["ABS(CAST(-128 AS TINYINT))", "128"],
    ["SUBSTR('hello', 0, 2)", "he"],
    ["SUBSTR('hello', -3)", "llo"],
    ["LEFT('abc', -1)", ""],
    ["TRIM('\t a\u00a0')", "a"],
    ["INITCAP('it''s o.k.')", "It's O.K."],
    ["INSTR('abc', 'x')", "0"],
    ["SPLIT_PART('a,b', ',', 3)", null],
    ["EXTRACT_MATCH('abc', `{digit}`)", null],
    ["REPLACE_MATCHES('a', 'a', '$$1 \\')", "$1 \\"],
    ["DECODE(NULL, NULL, 'none', 'some')", "none"],
    ["DECODE(TRUE, 1 > 2, 'a', 2 > 1, 'b')", "b"],
    ["NVL(NULL, 0.50)", "0.50"],
    ["NULLIF(1, 0.5)", "1"],
    ["TO_CHAR(DATETIME '2024-03-01 14:05:09', 'yyyy-mm-dd hh24:mi:ss')", "2024-03-01 14:05:09"],
    ["TO_CHAR(DATETIME '2024-03-01 14:05:09', 'yyyy-MM-dd\"T\"HH:mm:ss.SSS')", "2024-03-01T14:05:09.000"],
    ["TO_CHAR(DATETIME '2024-03-01 14:05:09', 'Dy, Month d, HH:MI AM %')", "Fri, March 1, 02:05 PM %"],
    ["TO_CHAR(DATE '2024-12-30', 'YYYY-MM-DD')", "2024-12-30"],
    ["TO_CHAR(7, '000')", "007"],
    ["TO_CHAR(-1234.5, '$9,990.00')", "-$1,234.50"],
    ["TO_CHAR(123456 / 1, '#,##0')", "123,456"],
    ["TO_DATE('2024-03-01 10:00 +02:00', 'yyyy-MM-dd HH:mm XXX')", "2024-03-01T08:00:00Z"],
    ["TO_DATE('20240301', 'YYYYMMDD')", "2024-03-01"],
    ["TO_DATE('1-mar-2024', 'DD-MON-YYYY')", "2024-03-01"],
    ["TO_DATE(DATE '2024-03-01', 'dd/MM/yyyy')", "2024-03-01"],
    ["TRY_TO_DATE('1/2/24', 'dd/MM/yyyy')", null],
    ["DATEDIFF(month, DATE '2024-01-31', DATE '2024-02-01')", "1"],
    ["DATEDIFF('week', DATE '2024-03-04', DATE '2024-03-03')", "-1"],
    ["DATEDIFF('hour', TIMESTAMP '1969-12-31T23:59:00Z', DATE '1970-01-01')", "1"],
    ["TRUNC(TIMESTAMP '2024-03-01T02:00:00Z')", "2024-03-01T00:00:00Z"],
    ["EXTRACT(DAY FROM TIMESTAMP '2024-03-01T02:00:00Z')", "1"],
    ["CURRENT_DATE", "2024-03-15"],
    ["SYSDATE - INTERVAL 1 HOUR", "2024-03-15T22:30:00Z"],
    [`JSON_VALUE('{"a": "x\\"1.5", "b": 0.12345678901234567890}', 'b')`, "0.12345678901234567890"],
    [
      `JSON_QUERY('{"a": [1.10, "2.0", true, {"k 3": -1e2}], "z": "é 9"}', '$.a')`,
      '[1.10,"2.0",true,{"k 3":-1e2}]',
    ],
    [`JSON_ELEMENTS('[1.10, "x", [2.50], null]')`, '["1.10","x","[2.50]",null]'],
    [`JSON_VALUE('{"id": 12345678901234567890123}', '$.id')`, "12345678901234567890123"],
  ])("%s gives %s", async (text, result) => {
    expect(await valueOf(text)).toBe(result);
  });

  it.each([
    ["SQRT(-1)", "not -1.0"],
    ["LN(0)", "above zero"],
    ["POWER(-8, 0.5)", "no finite result"],
    ["MAKE_DATE(2023, 2, 29)", "2023"],
    ["JSON_VALUE('{oops', '$.a')", "'{oops' is not JSON"],
    ["TO_DATE('31/02/2024', 'dd/MM/yyyy')", "31/02/2024"],
    ["ASSERT(1 > 2, 1, 'Too small.')", "Too small."],
  ])("%s fails, naming the column", async (text, cause) => {
    const { message } = await failure(text);
    expect(message).toContain('Column "out"');
    expect(message).toContain(cause);
  });

  it.each([
    ["AT_ZONE(NOW(), 'Europe/Rom')", "'Europe/Rom'"],
    ["DATEADD('fortnight', 1, NOW())", "'fortnight'"],
    ["TO_CHAR(NOW(), 'HH:MM yyyy-MM')", "'HH:MM yyyy-MM'"],
    ["TO_CHAR(NOW(), 'yyyy year')", "'yyyy year'"],
    ["MATCHES('a', '/(?=a)/')", "'/(?=a)/'"],
    ["EXTRACT_MATCH('a', '/(a)/', 2)", "2"],
    ["JSON_VALUE('{}', '$..a')", "'$..a'"],
  ])("%s is refused at %s", (text, part) => {
    expect(refusal(text).pointsAt).toBe(part);
  });
});
