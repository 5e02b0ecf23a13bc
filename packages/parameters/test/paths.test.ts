import { posix } from "node:path";
import { attempt } from "@sluice/language";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Declaration, resolveName, resolveNamePattern } from "../src";
import { lookupOf, refusal } from "./scopes";

const range = (format: string, text: string): Declaration => ({
  name: "day",
  type: "DATE_RANGE",
  format,
  default: text,
});
const pattern = (text: string): Declaration => ({ name: "site", type: "PATTERN", default: text });
const text = (value: string): Declaration => ({ name: "p", default: value });
const patternOf = (template: string, ...declarations: Declaration[]) =>
  resolveNamePattern(template, lookupOf(declarations));

describe("a source's name", () => {
  it.each<[string, Declaration[], string[], string[]]>([
    ["a/*.csv", [], ["a/.csv", "a/b.c.csv"], ["a/b/c.csv", "a/b.csv.gz", "A/b.csv"]],
    ["a/?.csv", [], ["a/😀.csv"], ["a/.csv", "a/bb.csv"]],
    ["a/**/c.csv", [], ["a/c.csv", "a/b/b/c.csv"], ["a/bc.csv", "ac.csv"]],
    ["**.csv", [], ["a.csv", "a/b.csv"], ["a.tsv"]],
    ["[a]_${p}.csv", [text("*")], ["[a]_*.csv"], ["a_*.csv", "[a]_x.csv"]],
    ["./${p}/x.csv", [text("in/")], ["in/x.csv"], ["in//x.csv"]],
    ["${p}/x.csv", [text(".")], ["x.csv"], []],
    ["${site}.csv", [pattern("/^a|bc$/")], ["a.csv", "bc.csv"], ["ab.csv", "abc.csv"]],
    ["${site}.csv", [pattern("/.*/")], ["a.csv"], ["a/b.csv"]],
    ["${site}.csv", [pattern("`{lower}+/#`")], ["a/1.csv"], ["a/b.csv"]],
    ["${site}/${site}.csv", [pattern("`{lower}+`")], ["eu/eu.csv"], ["eu/us.csv"]],
    [
      "${day}.csv",
      [range("yyyy-MM", "2024-02-29..2024-03-01")],
      ["2024-02.csv", "2024-03.csv"],
      ["2024-01.csv", "2024-04.csv"],
    ],
    [
      "${day}.csv",
      [range("yyyyMMdd", "all")],
      ["20240229.csv"],
      ["20230229.csv", "20241301.csv", "2024022.csv"],
    ],
    ["${day}.csv", [range("d-MMM-yy", "1999..2001")], ["1-JAN-99.csv", "31-Dec-01.csv"], ["1-Jan-02.csv"]],
    [
      "*${day}*",
      [range("yyyyMMdd", "2024-01-05")],
      ["x_20231231_20240105_1.csv", "9920240105"],
      ["x_20240106.csv"],
    ],
    ["${day}", [range("yyyy/yyyy-MM", "all")], ["2024/2024-01"], ["2023/2024-01"]],
    [
      "${day}",
      [range("yyyyMMddHH", "last 2 hours")],
      ["2024031510", "2024031511"],
      ["2024031509", "2024031512"],
    ],
    ["${e}", [text("*"), { name: "e", type: "ENTITY", default: "${p}_*.csv" }], ["*_1.csv"], ["a_1.csv"]],
  ])("%s with %j", (template, declarations, matching, others) => {
    const names = patternOf(template, ...declarations);
    expect([...matching, ...others].filter((name) => names.match(name))).toEqual(matching);
  });

  it("captures each parameter, and a range as the start of its period", () => {
    const names = patternOf(
      "${p}/${day}/${site}.csv",
      text("logs"),
      range("yyyy/MM", "all"),
      pattern("`{lower}{2}`"),
    );
    expect(Object.fromEntries(names.match("logs/2024/03/eu.csv")!)).toEqual({
      p: "logs",
      day: "2024-03-01",
      site: "eu",
    });
    expect(patternOf("${day}", range("yyyyMMdd'T'HH", "all")).match("20240301T07")?.get("day")).toBe(
      "2024-03-01T07:00:00",
    );
  });

  it("rules out folders by their dates and patterns", () => {
    const names = patternOf(
      "logs/${site}/${day}/*.csv",
      pattern("`{lower}{2}`"),
      range("yyyy/MM/dd", "2023-12-30..2024-01-02"),
    );
    const wanted = ["", "logs/", "logs/eu/", "logs/eu/2023/", "logs/eu/2024/01/", "logs/eu/2024/01/02/"];
    const others = [
      "log/",
      "logs/emea/",
      "logs/eu/2022/",
      "logs/eu/2023/11/",
      "logs/eu/2024/01/03/",
      "logs/eu/2024/01/02/old/",
    ];
    expect([...wanted, ...others].filter((folder) => names.mayContain(folder))).toEqual(wanted);
  });

  it("knows its prefix, and whether it is exact", () => {
    expect(patternOf("l/${day}.csv", range("yyyy/MM/dd", "2024-03-02..2024-03-09"))).toMatchObject({
      text: "l/{2024-03-02..2024-03-09}.csv",
      prefix: "l/2024/03/",
      exact: undefined,
    });
    expect(patternOf("l/${p}.csv", text("a?")).exact).toBe("l/a?.csv");
  });

  it("never rules out a folder or prefix that leads to a match", () => {
    const pieces = [
      ["*", ["a", "2024"]],
      ["/**/", ["/", "/a/", "/a/b/"]],
      ["/", ["/"]],
      ["x", ["x"]],
      ["?", ["q"]],
      ["${site}", ["eu", "e"]],
      ["${day}", []],
    ] as const;
    const formats = [
      ["yyyy/MM/dd", "2024/03/05"],
      ["dd/MM/yyyy", "05/03/2024"],
      ["'y='yyyy'/m='M", "y=2024/m=3"],
      ["yy/MMM", "24/mar"],
    ] as const;
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...pieces), { maxLength: 6 }),
        fc.constantFrom(...formats),
        fc.nat(),
        (chosen, [format, day], pick) => {
          const template = `r${chosen.map(([piece]) => piece).join("")}z`;
          const name =
            `r${chosen.map(([, examples]) => examples[pick % (examples.length || 1)] ?? day).join("")}z`.replace(
              /\/+/g,
              "/",
            );
          const names = patternOf(template, pattern("`{lower}+`"), range(format, "2024-03-04..2024-03-06"));
          expect(names.match(name)).toBeDefined();
          expect(name.startsWith(names.prefix)).toBe(true);
          for (const { index } of name.matchAll(/\//g))
            expect(names.mayContain(name.slice(0, index + 1))).toBe(true);
        },
      ),
      { numRuns: 500 },
    );
  });

  it("does not try every way to share a name among many wildcards", () => {
    expect(patternOf(`${"*a".repeat(30)}b`).match("a".repeat(200))).toBeUndefined();
  });
});

describe("a target's name", () => {
  it.each<[string, Declaration[], string]>([
    ["out/*.csv", [], "can match several"],
    ["${day}.csv", [range("yyyy", "2023..2024")], "DATE_RANGE day"],
    ["${day}.csv", [range("yyyy-MM", "2024-03-05")], "DATE_RANGE day"],
    ["${e}", [{ name: "e", type: "ENTITY", default: "a*.csv" }], "can match several"],
    ["${e}", [{ name: "e", type: "ENTITY", default: "sql: SELECT 1" }], "is a query"],
    ["a/${p}${p}/b", [text(".")], "has .. in it"],
    ["${p}/b.csv", [text("")], "absolute"],
    ["out/${p}", [text("")], "p is empty"],
  ])("%s is refused", (template, declarations, reason) => {
    expect(refusal(() => resolveName(template, lookupOf(declarations)))).toContain(reason);
  });

  it("stays inside its asset whatever the values", () => {
    const value = fc.string({ unit: fc.constantFrom(".", "/", "\\", "a", "*", "\0"), maxLength: 5 });
    const template = fc.constantFrom("${p}${q}", "${p}/${q}", "a/${p}.${q}", ".${p}/x${q}");
    fc.assert(
      fc.property(template, value, value, (written, p, q) => {
        const name = attempt(() =>
          resolveName(written, lookupOf([text(""), { name: "q", default: "" }], { p, q })),
        );
        const path = posix.resolve("/asset", name.ok ? name.value.replaceAll("\\", "/") : "");
        expect(`${path}/`).toMatch(/^\/asset\/[^\0]*$/);
      }),
      { numRuns: 1000 },
    );
  });
});

it.each([
  ["yyyy/MM/dd", "2024-03-05", "2024/03/05.csv"],
  ["MMM-yy", "2024-02-01..2024-02-29", "Feb-24.csv"],
])("a range of one whole period in %s names a target", (format, value, name) => {
  expect(resolveName("${day}.csv", lookupOf([range(format, value)]))).toBe(name);
});
