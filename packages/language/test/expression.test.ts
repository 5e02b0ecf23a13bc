import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  attempt,
  expressionReferences,
  parseExpression,
  printExpression,
  printName,
  printText,
  tokenizeExpression,
} from "../src";

const reprinted = (text) => printExpression(parseExpression(text));
const shape = (text) =>
  JSON.stringify(parseExpression(text), (key, value) => (key === "span" ? undefined : value));
const refusal = (text) => attempt(() => parseExpression(text)).problems[0];

describe("parsing", () => {
  it.each([
    ["a + b * c", "a + b * c"],
    ["(a + b) * c", "(a + b) * c"],
    ["a - (b - c)", "a - (b - c)"],
    ["a == 1 and not b != 2 or c", "a = 1 AND NOT b <> 2 OR c"],
    ["a not in (1, 2)", "NOT a IN (1, 2)"],
    ["a is not null", "NOT a IS NULL"],
    ["a between 1 and 2 and b", "a BETWEEN 1 AND 2 AND b"],
    ["date '2024-01-01' + interval '3 days'", "CAST('2024-01-01' AS DATE) + INTERVAL (3) DAY"],
    ["a is not distinct from b + 1 or c", "NOT IS_DISTINCT(a, b + 1) OR c"],
    ["a is false", "NOT IS_DISTINCT(a, FALSE)"],
    ["substring(a from 2 for 3)", "SUBSTRING(a, 2, 3)"],
    ["position('x' in a || b)", "POSITION('x', a || b)"],
    ["trim(leading '0' from a) || trim(both from b) || trim(both)", "LTRIM(a, '0') || TRIM(b) || TRIM(both)"],
    ["a::bigint", "CAST(a AS LONG)"],
    ["extract(year from d)", "YEAR(d)"],
    ["matches(a, /x\\/y/) -- why", "MATCHES(a, /x\\/y/)"],
    ["listagg(a, ',') within group (order by b desc)", "LISTAGG(a, ',' ORDER BY b DESC)"],
    ["sum(a) over (rows 2 preceding)", "SUM(a) OVER (ROWS BETWEEN 2 PRECEDING AND CURRENT ROW)"],
    ['orders."a ""b""" || $env.x', 'orders."a ""b""" || ${env.x}'],
  ])("reads %s", (text, expected) => expect(reprinted(text)).toBe(expected));

  it("points at what is wrong", () => {
    expect(refusal("a + * b").at.span).toEqual({ start: 4, end: 5 });
    expect(refusal("name = 'it's'").message).toContain("found s");
    expect(refusal("name = 'open").message).toContain("no closing '");
    expect(refusal("name = ‘x’").hint).toContain("straight quotes");
    expect(refusal("id IN (SELECT 1)").message).toContain("subquery");
    expect(refusal("CAST(a AS LOGN)").hint).toContain("LONG");
  });

  it("takes nesting up to the limit, and refuses more", () => {
    const nested = (depth) => "(".repeat(depth) + "1" + ")".repeat(depth);
    expect(reprinted(nested(200))).toBe("1");
    for (const text of [
      nested(201),
      "NOT ".repeat(1e4) + "a",
      "- ".repeat(1e4) + "1",
      "a" + " + a".repeat(1e4),
    ]) {
      expect(refusal(text).code).toBe("limit");
    }
  });

  it("finds references in strings but not in comments, even when the text does not parse", () => {
    const text = "$a + '${b} $${c}' /* $d */ + (";
    expect(expressionReferences(text).map(({ span }) => text.slice(span.start, span.end))).toEqual([
      "$a",
      "${b}",
    ]);
  });
});

describe("properties", () => {
  const { text } = fc.letrec((tie) => {
    const fill = (...forms) =>
      fc
        .tuple(fc.constantFrom(...forms), fc.array(tie("text"), { minLength: 3, maxLength: 3 }))
        .map(([form, parts]) => form.replace(/#(\d)/g, (_, index) => `(${String(parts[index])})`));
    return {
      text: fc.oneof(
        { depthSize: "small", maxDepth: 4 },
        fc.oneof(
          fc.constantFrom("1", "2.50", "NULL", "TRUE", "$p", "'a${p}'", "`#+`", "%MACRO_INPUT%", "COUNT(*)"),
          fc.string({ unit: "grapheme" }).map(printText),
          fc.string({ minLength: 1 }).map(printName),
        ),
        fill(..."+ - * / % || = < AND OR".split(" ").map((operator) => `#0 ${operator} #1`)),
        fill(
          "-#0",
          "NOT #0",
          "#0 IS NOT NULL",
          "#0 IN (#1, #2)",
          "#0 BETWEEN #1 AND #2",
          "#0 ILIKE #1 ESCAPE #2",
        ),
        fill(
          "CASE #0 WHEN #1 THEN #2 END",
          "TRY_CAST(#0 AS DECIMAL(9,2))",
          "INTERVAL #0 DAY",
          "F(DISTINCT #0) OVER (PARTITION BY #1 ORDER BY #2 DESC NULLS FIRST)",
        ),
      ),
    };
  });

  it("printing and parsing round-trips", () => {
    fc.assert(
      fc.property(text, (written) => shape(reprinted(written)) === shape(written)),
      { numRuns: 500 },
    );
  });

  it("answers any text with a tree or a located problem", () => {
    const pieces = fc.constantFrom(
      ..."( ) ' \" ` $ ${ } a 1 , . / * - CASE WHEN END NOT IN AS CAST INTERVAL OVER".split(" "),
      " ",
    );
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: pieces })), (any) => {
        expect(
          tokenizeExpression(any)
            .map((token) => token.text)
            .join(""),
        ).toBe(any);
        const result = attempt(() => parseExpression(any));
        return result.ok || result.problems[0].at.span.end <= any.length;
      }),
      { numRuns: 2000 },
    );
  });
});
