import { scanSql } from "@sluice/language";
import fc from "fast-check";
import { expect, it } from "vitest";
import { type Declaration, resolveQueryPath, resolveSql, type SqlPart } from "../src";
import { lookupOf, refusal } from "./scopes";

const declarations: Declaration[] = [
  { name: "who", default: "O'Neil" },
  { name: "n", type: "LONG", default: "-5" },
  { name: "piece", type: "SQL", default: "name = '${who}'" },
  { name: "object", type: "ENTITY", default: "sql: SELECT ${n}" },
];

function render(parts: SqlPart[]) {
  const quote = (text: string, mark: string) => mark + text.replaceAll(mark, mark + mark) + mark;
  const one = (part: SqlPart) => {
    if (part.kind === "code") return part.text;
    if (part.kind !== "value") return quote(part.text, part.kind === "string" ? "'" : '"');
    return part.value.type === "LONG" ? part.value.text : quote(part.value.text!, "'");
  };
  return parts.map(one).join("");
}
const sql = (text: string, run = {}) => render(resolveSql(text, lookupOf(declarations, run), "standard"));

it.each([
  ["a = ${who} AND b = 'it''s ${who}'", "a = 'O''Neil' AND b = 'it''s O''Neil'"],
  ['FROM "t_${who}"', `FROM "t_O'Neil"`],
  ["1 -- ${gone}\n/* ${gone} */", "1 -- ${gone}\n/* ${gone} */"],
  ["'$${who}'", "'${who}'"],
  ["1-${n}", "1- -5"],
  ["WHERE ${piece}", "WHERE name = 'O''Neil'"],
  ["${object}", "SELECT -5"],
])("resolves %j", (text, expected) => {
  expect(sql(text)).toBe(expected);
});

it("reads MySQL's quotes", () => {
  expect(resolveSql('`t${n}` "a\\"${who}"', lookupOf(declarations), "mysql")).toMatchObject([
    { kind: "identifier", text: "t-5" },
    { kind: "code", text: " " },
    { kind: "string", text: `a"O'Neil` },
  ]);
});

it("does not expand SQL from outside", () => {
  expect(sql("${piece}", { piece: "'${who}'" })).toBe("'${who}'");
});

it("keeps a spliced piece from swallowing what follows it", () => {
  expect(sql("${piece} AND a = ${who}", { piece: "true -- note" })).toBe("true -- note\n AND a = 'O''Neil'");
  expect(refusal(() => sql("${piece} ${who}", { piece: "a = 'x" }))).toContain("never closed");
  expect(refusal(() => sql("${piece} ${who}", { piece: "/* x" }))).toContain("never closed");
});

it("has the same structure whatever the value", () => {
  const value = fc.string({
    unit: fc.constantFrom("'", '"', "\\", "--", "/*", "*/", "\n", "$", "${who}", ";", "a"),
  });
  const template = fc.constantFrom(
    "a = ${who} OR b",
    "'x${who}' || \"${who}\"",
    "E'\\'${who}'",
    "e${who}${who}",
    "$q$ ${who} $q$",
    "${piece} -- c",
  );
  const structure = (text: string) =>
    scanSql(text, "standard").map((token) => (token.kind === "code" ? token.text : token.kind));
  fc.assert(
    fc.property(template, value, (text, who) => {
      expect(structure(sql(text, { who }))).toEqual(structure(sql(text, { who: "x" })));
    }),
    { numRuns: 500 },
  );
});

it.each([
  ["'in/${p}*.csv'", { default: "?" }, "in/?*.csv", ["in/?.csv"]],
  ["${p}", { default: "in/*.csv" }, "in/*.csv", []],
  ["${p}", { type: "ENTITY", default: "in/?.csv" }, "in/?.csv", ["in/?.csv", "in/a.csv"]],
  ["'in/${p}.csv'", { type: "PATTERN", default: "`{lower}`" }, "in/`{lower}`.csv", ["in/a.csv"]],
])("reads the table %s with %j as any other path", (table, declaration, path, matched) => {
  const pattern = resolveQueryPath(
    path,
    resolveSql(`FROM ${table}`, lookupOf([{ name: "p", ...declaration }])),
  );
  expect(["in/?.csv", "in/a.csv"].filter((name) => pattern.match(name))).toEqual(matched);
});
