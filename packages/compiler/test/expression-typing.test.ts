import { parseType, typeName } from "@sluice/language";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { duckdb } from "../src/dialect/duckdb";
import { compileExpression } from "../src/expression/compile";
import { callAt, completions } from "../src/expression/completions";
import { evaluateCondition } from "../src/expression/standalone";
import { commonType } from "../src/expression/types";
import { evaluate, failure, parameter, query, refusal, scopeOf, valueOf } from "./expression-engine";

const table = {
  "name STRING": ["O'Neil", "a.c", "abc"],
  "amount LONG": [10, 20, null],
  "due DATE": ["2024-01-01", "2024-02-01", null],
};

describe("a wrong expression", () => {
  it.each([
    ["amuont > 1", "unknown_column", "amuont", "amount"],
    ["UPER(name)", "unknown_function", "UPER(name)", "UPPER"],
    ["SUBSTR(name)", "wrong_arguments", "SUBSTR(name)", "SUBSTR(text, start, [length])"],
    ["1 + name", "wrong_type", "name", "||"],
    ["name = 1", "wrong_type", "1", "CAST"],
    ["due > 2024", "wrong_type", "2024", "CAST"],
    ["amount AND TRUE", "wrong_type", "amount", "Compare"],
    ["MONTH(name)", "wrong_type", "name", "TO_DATE"],
    ["NOW() - due", "wrong_type", "NOW()", "DATEDIFF"],
    ["IIF(TRUE, amount, 'none')", "bad_value", "'none'", "digits"],
    ["SUM(amount)", "misplaced", "SUM(amount)", "aggregate operator"],
    ["RANK() OVER (ORDER BY due)", "misplaced", "RANK() OVER (ORDER BY due)", "expression operator"],
    ["%MACRO_INPUT%", "misplaced", "%MACRO_INPUT%", "match"],
    ["ROUND(1.5, amount)", "not_constant", "amount", "parameter"],
  ])("%s is refused as %s at %s", (text, code, pointsAt, hint) => {
    expect(refusal(text, { table })).toMatchObject({
      code,
      pointsAt,
      hint: expect.stringContaining(hint),
      at: { operator: "derive" },
    });
  });
});

describe("columns", () => {
  const joined = {
    table: { "id LONG": [1], "payments_id LONG": [2] },
    facts: {
      id: {
        through: [
          { operator: "paid", name: "id" },
          { operator: "orders", name: "id" },
        ],
      },
      payments_id: {
        through: [
          { operator: "paid", name: "payments_id" },
          { operator: "payments", name: "id" },
        ],
      },
    },
  };

  it("are found in any letter case, and by the operators that they came through", async () => {
    expect(await valueOf("ID || orders.id || Payments.id || paid.payments.id", joined)).toBe("1122");
    expect(refusal("orders.payments_id", joined).hint).toContain("did not come through orders");
  });

  it("must be told apart when a name is on both sides", () => {
    const columns = ["a", "b"].map((operator) => ({
      name: "id",
      type: { kind: "LONG" },
      sql: operator,
      through: [{ operator, name: "id" }],
    }));
    expect(refusal("id", { columns }).hint).toBe("Write a.id or b.id.");
  });

  it("give their fields when they hold records", async () => {
    const type = { kind: "RECORD", fields: [{ name: "City", type: { kind: "STRING" } }] };
    const facts = { address: { type } };
    const options = { table: { "address STRING": ["{City: Rome}"] }, facts };
    expect(await valueOf("address.city", options)).toBe("Rome");
    expect(refusal("address.cty", options).hint).toBe("Did you mean City?");
  });

  it("are listed when used", () => {
    const { columns } = compileExpression("amount + LENGTH(name) + amount", scopeOf({ table }));
    expect(columns.map(({ name }) => name)).toEqual(["amount", "name"]);
  });

  it.each(["e + 1", "MONTH(e)", "e > DATE '2024-01-01'", "UPPER(e)", "NOT e", "NVL(e, e) * 2"])(
    "without values fit %s",
    async (text) => {
      expect(
        await valueOf(text, { table: { "e STRING": [null] }, facts: { e: { empty: true } } }),
      ).toBeNull();
    },
  );
});

describe("a doubted column", () => {
  const doubt = { looksLike: "number", message: "score has N/A in in.csv, line 4.", hint: "Declare it." };
  const options = { table: { "score STRING": ["9", "100", "N/A"] }, facts: { score: { doubt } } };

  it.each([
    ["score + 1", "scalar"],
    ["score = 9", "scalar"],
    ["score > '10'", "scalar"],
    ["score BETWEEN '1' AND '5'", "scalar"],
    ["MONTH(score)", "scalar"],
    ["GREATEST(score, '5')", "scalar"],
    ["COALESCE(score, 0)", "scalar"],
    ["SUM(score)", "aggregate"],
    ["MAX(score)", "aggregate"],
    ["MIN(NULLIF(TRIM(score), 'N/A'))", "aggregate"],
    ["MAX(CASE WHEN score <> 'N/A' THEN score END)", "aggregate"],
    ["LISTAGG(score ORDER BY score)", "aggregate"],
    ["RANK() OVER (ORDER BY score)", "window"],
  ])("cannot be used in %s", (text, mode) => {
    expect(refusal(text, { ...options, mode })).toMatchObject({
      code: "doubtful_column",
      hint: doubt.hint,
      message: doubt.message,
    });
  });

  it("can be used as text, or converted on purpose", async () => {
    expect(await evaluate("score = 'N/A'", options)).toEqual(["false", "false", "true"]);
    const aggregate = { ...options, mode: "aggregate" };
    expect(await valueOf("MAX(TRY_CAST(score AS LONG))", aggregate)).toBe("100");
    expect(await valueOf("MAX(CAST(score AS STRING))", aggregate)).toBe("N/A");
    expect((await failure("CAST(score AS LONG)", options)).message).toContain(doubt.message);
  });
});

describe("a parameter", () => {
  const withValue = (type, text, more?) => ({ table, parameters: { p: parameter(type, text, more) } });

  it("arrives as written, whatever it holds", async () => {
    const awkward = fc.string({
      unit: fc.constantFrom(..."'\"\\@0$*{}%;-\n\0aé".split(""), "😀", "${p}", "--"),
    });
    await fc.assert(
      fc.asyncProperty(awkward, async (text) => {
        const result = await valueOf(
          "CONCAT($p, '<${p}>', REPLACE_MATCHES('x', 'x', $p))",
          withValue("STRING", text),
        );
        expect(result).toBe(`${text}<${text}>${text}`);
      }),
      { numRuns: 40 },
    );
  });

  it("keeps every digit", async () => {
    expect(await valueOf("$p + 2", withValue("LONG", "9007199254740993"))).toBe("9007199254740995");
  });

  it("of type STRING is converted where a number or date is needed, or refused by name", async () => {
    expect(await evaluate("amount > $p", withValue("STRING", "10.5"))).toEqual(["false", "true", null]);
    expect(await evaluate("due IN ($p)", withValue("STRING", "2024-02-01"))).toEqual(["false", "true", null]);
    expect(await valueOf("$p - 1", withValue("STRING", "2024-03-01"))).toBe("2024-02-29");
    expect(refusal("amount > $p", withValue("STRING", "ten")).message).toBe(
      "The parameter p is 'ten', which is not a number.",
    );
    expect(refusal("CAST($p AS DATE)", withValue("STRING", "")).pointsAt).toBe("$p");
    expect(await valueOf("IIF($p = '', NULL, CAST($p AS DATE))", withValue("STRING", ""))).toBeNull();
  });

  it("is a pattern only if that is its type", async () => {
    expect(await evaluate("MATCHES(name, $p)", withValue("PATTERN", "/^a.c$/"))).toEqual([
      "false",
      "true",
      "true",
    ]);
    expect(await evaluate("MATCHES(name, $p)", withValue("STRING", "/^a.c$/"))).toEqual([
      "false",
      "false",
      "false",
    ]);
    expect(await evaluate("MATCHES(name, '/^${p}$/')", withValue("STRING", "a.c"))).toEqual([
      "false",
      "true",
      "false",
    ]);
    expect(await evaluate("REGEXP_LIKE(name, '^[${p}]+$')", withValue("STRING", "a-c"))).toEqual([
      "false",
      "false",
      "false",
    ]);
  });

  it("of type CONDITION is inserted whole, with its references as data", async () => {
    const references = new Map([["who", parameter("STRING", "O'Neil")]]);
    const options = withValue("CONDITION", "name = $who OR amount = 20", { references });
    expect(await evaluate("$p AND amount > 10", options)).toEqual(["false", "true", null]);
    expect(refusal("TRUE AND $p", withValue("CONDITION", "amuont > 1"))).toMatchObject({
      pointsAt: "$p",
      at: { parameter: "p" },
    });
    expect(refusal("$p", withValue("CONDITION", "amount = $p")).code).toBe("unknown_parameter");
  });

  it("of type SQL is refused", () => {
    expect(refusal("$p", withValue("SQL", "1")).message).toContain("parameter p is SQL");
  });
});

describe("groups and windows", () => {
  const rows = { "k STRING": ["b", "a", "b", "a"], "n LONG": [1, 2, 3, null] };

  it.each([
    ["FIRST(n)", "1"],
    ["LAST(n)", null],
    ["LAST(n) FILTER (WHERE n IS NOT NULL)", "3"],
    ["LISTAGG(k, '-')", "b-a-b-a"],
    ["LISTAGG(DISTINCT k, '-' ORDER BY k DESC)", "b-a"],
    ["LISTAGG(DISTINCT 6 / n, ' ' ORDER BY 6 / n DESC)", "6.0 3.0 2.0"],
    ["LISTAGG(DISTINCT NULLIF(k, k))", null],
    ["LISTAGG(k ORDER BY 'x')", "baba"],
    ["LISTAGG(DISTINCT n * 5, ' ')", "5 10 15"],
    ["MAX_BY(n, k)", "1"],
    ["MODE(k)", "b"],
    ["COUNT(DISTINCT k) + COUNT(*)", "6"],
  ])("%s gives %s, by the order of the rows", async (text, result) => {
    expect(await valueOf(text, { table: rows, mode: "aggregate" })).toBe(result);
  });

  it.each([
    ["SUM(n) OVER (PARTITION BY k)", ["4", "2", "4", "2"]],
    ["SUM(n) OVER (ORDER BY k)", ["6", "2", "6", "2"]],
    ["SUM(n) OVER (ROWS 1 PRECEDING)", ["1", "3", "5", "3"]],
    ["COUNT(*) OVER (ORDER BY n RANGE BETWEEN 1 PRECEDING AND CURRENT ROW)", ["1", "2", "2", "1"]],
    ["ROW_NUMBER() OVER (ORDER BY k DESC)", ["1", "3", "2", "4"]],
    ["RANK() OVER (ORDER BY k ROWS 1 PRECEDING)", ["3", "1", "3", "1"]],
    ["n - LAG(n) OVER ()", [null, "1", "1", null]],
    ["LISTAGG(k) OVER (ORDER BY n DESC)", ["bab", "ba", "b", "baba"]],
    ["n / SUM(n) OVER () * 6", ["1.0", "2.0", "3.0", null]],
  ])("%s gives %j", async (text, results) => {
    expect(await evaluate(text, { table: rows, mode: "window" })).toEqual(results);
  });

  it("refuses a column that is neither grouped nor aggregated, and nested aggregates", () => {
    const scope = scopeOf({ table: rows, mode: "aggregate" });
    const options = { ...scope, groupBy: [scope.columns[0]] };
    expect(refusal("k || MAX(n) || n", options)).toMatchObject({
      code: "not_aggregated",
      at: { span: { start: 15 } },
    });
    expect(refusal("MAX(SUM(n))", options).pointsAt).toBe("SUM(n)");
  });

  it("limits every aggregate to a pivot's rows", async () => {
    expect(
      await valueOf("SUM(n) + COUNT(*)", { table: rows, mode: "aggregate", aggregateFilter: "k = 'b'" }),
    ).toBe("6");
  });

  it("asks for the rows' order only when the result depends on it", () => {
    const asks = (text) => {
      let asked = false;
      compileExpression(text, scopeOf({ table: rows, mode: "window", rowOrder: () => ((asked = true), []) }));
      return asked;
    };
    expect(["SUM(n) OVER ()", "RANK() OVER (ORDER BY n)", "LAG(n) OVER ()"].map(asks)).toEqual([
      false,
      false,
      true,
    ]);
  });
});

describe("a large expression", () => {
  const nest = (wrap, depth) =>
    Array.from({ length: depth }).reduce((inner) => wrap.replace(/\b_\b/, inner), "amount");

  it.each([
    "10 / (_)",
    "(_) * amount",
    "CAST(CAST(_ AS STRING) AS LONG)",
    "ROUND(SQRT(_), 2)",
    "DECODE(_, 1, 2, 3, 4, 5)",
    "NULLIF(_, 0)",
    "IIF(_ > 0 AND 1 / amount > 0, 1, 0)",
    "LENGTH(FORMAT_NUMBER(_, 2))",
  ])("grows in step with the nesting of %s", async (wrap) => {
    const size = (depth) => compileExpression(nest(wrap, depth), scopeOf({ table })).sql.length;
    expect(size(60)).toBeLessThan(size(30) * 2.6);
    expect(await evaluate(nest(wrap, 12), { table })).toHaveLength(3);
  });

  it("runs with hundreds of terms", async () => {
    const chain = (term, operator) => Array.from({ length: 800 }, () => term).join(operator);
    expect(await valueOf(chain("amount", " + "), { table })).toBe("8000");
    expect(await valueOf(chain("amount = 1", " OR "), { table })).toBe("false");
    expect(await valueOf(`LENGTH(${chain("amount", " || ")})`, { table })).toBe("1600");
    expect(await valueOf(nest("IIF(amount = 0, 0, _)", 150), { table })).toBe("10");
  });

  it("evaluates a random value once, however often its SQL needs it", async () => {
    const results = await evaluate("DECODE(RANDOM() < 0.5, TRUE, 1, FALSE, 1, 0)", {
      table: { "n LONG": Array(200).fill(1) },
    });
    expect(new Set(results)).toEqual(new Set(["1"]));
  });
});

it.each([
  ["TINYINT", "LONG", "LONG"],
  ["LONG", "DECIMAL(5,2)", "DECIMAL(21,2)"],
  ["FLOAT", "LONG", "DOUBLE"],
  ["DATE", "TIMESTAMP", "TIMESTAMP"],
  ["STRING", "LONG", undefined],
])("the common type of %s and %s is %s", (a, b, expected) => {
  const type = commonType(parseType(a), parseType(b));
  expect(type && typeName(type)).toBe(expected);
});

describe("a condition outside a flow", () => {
  const holds = (text) =>
    evaluateCondition(
      text,
      {
        ...scopeOf({ parameters: { "steps.load.rows": parameter("STRING", "10") }, column: undefined }),
        values: [{ name: "status", type: { kind: "INTEGER" }, text: "204" }],
      },
      async (sql) => (await query(sql))[0][0],
    );

  it("reads parameters and given values, and counts null as false", async () => {
    expect(await holds("${steps.load.rows} > 9 AND status BETWEEN 200 AND 299")).toBe(true);
    expect(await holds("status = NULL")).toBe(false);
    await expect(holds("1 / (status - 204) > 0")).rejects.toMatchObject({
      problems: [{ code: "division_by_zero" }],
    });
  });
});

describe("completion", () => {
  const scope = {
    columns: [
      { name: "unit price", type: { kind: "LONG" }, through: [{ operator: "orders", name: "unit price" }] },
    ],
    parameters: [{ name: "env.region" }],
    mode: "scalar",
  };
  const completed = (marked) => {
    const text = marked.replace("|", "");
    const { span, options } = completions(text, marked.indexOf("|"), scope);
    return options[0] && text.slice(0, span.start) + options[0].insert + text.slice(span.end);
  };

  it.each([
    ["1 + uni|", '1 + "unit price"'],
    ['"unit p|" > 1', '"unit price" > 1'],
    ["orders.|", 'orders."unit price"'],
    ["x = $reg|", "x = ${env.region}"],
    ["'in ${|}'", "'in ${env.region}'"],
    ["upp|", "UPPER("],
    ["'uni|", undefined],
    ["row_numb|", undefined],
  ])("of %s gives %s", (marked, expected) => {
    expect(completed(marked)).toBe(expected);
  });

  it("knows which argument of which function is being typed", () => {
    const text = "SUBSTR(CONCAT(a, b), (1 + ";
    expect(callAt(text, text.length)).toMatchObject({ definition: { name: "SUBSTR" }, argument: 1 });
  });
});

it("quotes any name", async () => {
  expect(await query(`SELECT ${duckdb.quoteName('a"b')} FROM (SELECT 1 AS "a""b")`)).toEqual([[1]]);
});
