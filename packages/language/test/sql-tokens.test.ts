import fc from "fast-check";
import { expect, it } from "vitest";
import { parseDuration, scanSql, sqlReferences } from "../src";

const quoted = (sql, flavor) =>
  scanSql(sql, flavor).flatMap(({ kind, inner, unescape }) =>
    inner ? [[kind, unescape(sql.slice(inner.start, inner.end))]] : [],
  );

it("reads each flavour's quotes", () => {
  expect(quoted(String.raw`'a''b\' E'c\'d' "e" $x$f'$x$ /* ' /* */ ' */`, "standard")).toEqual([
    ["string", "a'b\\"],
    ["string", "c'd"],
    ["identifier", "e"],
    ["string", "f'"],
  ]);
  expect(quoted("'a\\'b' \"c\" `d``` # '", "mysql")).toEqual([
    ["string", "a'b"],
    ["string", "c"],
    ["identifier", "d`"],
  ]);
});

it("leaves out references in comments and escaped ones", () => {
  expect(sqlReferences("${a} -- ${b}\n'${c}' $${d} /* ${e} */").map(({ name }) => name)).toEqual(["a", "c"]);
});

it("covers any text", () => {
  const sql = fc.string({ unit: fc.constantFrom(..."'\"`$\\-/*#Ea{\n ".split("")) });
  fc.assert(
    fc.property(
      sql,
      fc.constantFrom("standard", "mysql"),
      (text, flavor) =>
        scanSql(text, flavor)
          .map((token) => token.text)
          .join("") === text,
    ),
    { numRuns: 1000 },
  );
});

it("reads durations", () => {
  expect(["500 ms", "30", "1.5 minutes", "2h"].map(parseDuration)).toEqual([500, 30_000, 90_000, 7_200_000]);
  expect(() => parseDuration("soon")).toThrow("not a duration");
});
