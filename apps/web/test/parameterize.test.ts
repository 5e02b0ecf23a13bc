import { formatTime, isoDateTime, parseTimeFormat, compileRegex, patternToRegex } from "@sluice/language";
import { checkDeclaration, parseValue } from "@sluice/parameters";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { draftFor } from "../src/features/library/import/draft";
import { findTime, guessPatterns, guessTimeFormats } from "../src/features/library/parameterize/guess";
import {
  likelySpan,
  propose,
  withoutReference,
  withReference,
} from "../src/features/library/parameterize/path-edits";

const formatsOf = (text: string) => guessTimeFormats(text).map(({ format }) => format);

describe("guessing a time's format", () => {
  it.each([
    ["2024-03-01", ["yyyy-MM-dd"]],
    ["20240301", ["yyyyMMdd"]],
    ["2024/03", ["yyyy/MM"]],
    ["202403", ["yyyyMM"]],
    ["2024", ["yyyy"]],
    ["03-15-2020", ["MM-dd-yyyy"]],
    ["03-04-2020", ["dd-MM-yyyy", "MM-dd-yyyy"]],
    ["04-04-2020", ["dd-MM-yyyy", "MM-dd-yyyy"]],
    ["3/15/2020", ["M/d/yyyy"]],
    ["01Mar2024", ["ddMMMyyyy"]],
    ["1Mar2024", ["dMMMyyyy"]],
    ["September 2024", ["MMMM yyyy"]],
    ["2024-03-01T10:30:00", ["yyyy-MM-dd'T'HH:mm:ss"]],
    ["20240301_1030", ["yyyyMMdd_HHmm"]],
    ["year=2024/month=03", ["'year='yyyy/'month='MM"]],
    ["2023-02-29", []],
    ["orders", []],
  ])("%s", (text, formats) => expect(formatsOf(text)).toEqual(formats));

  it("offers only formats that spell the text again, and the true time among them", () => {
    const format = fc.constantFrom(
      "yyyy-MM-dd",
      "ddMMyyyy",
      "M.d.yyyy",
      "d MMM yyyy",
      "yyyy/MM/dd/HH",
      "'d='yyyyMMdd'T'HHmmss",
    );
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 40_000 }), format, (day, written) => {
        const text = formatTime(day * 86_400_000, parseTimeFormat(written));
        const guesses = guessTimeFormats(text);
        expect(guesses.map(({ wall }) => isoDateTime(wall))).toContain(isoDateTime(day * 86_400_000));
        for (const guess of guesses) {
          expect(formatTime(guess.wall, parseTimeFormat(guess.format))).toBe(text);
          expect(
            checkDeclaration({ name: "day", type: "DATE_RANGE", format: guess.format, default: "all" }),
          ).toEqual([]);
        }
      }),
    );
  });

  it.each([
    ["v2/orders_2024-03-01.csv", "2024-03-01"],
    ["logs/2024/03/01/part7.csv", "2024/03/01"],
    ["shop_12_20240301.csv", "20240301"],
    ["2024/sales_2024-03-01.csv", "2024-03-01"],
    ["customers.csv", undefined],
  ])("finds the date in %s", (path, date) => {
    const span = findTime(path);
    expect(span && path.slice(span.start, span.end)).toBe(date);
  });
});

it("suggests patterns that match what was selected", () => {
  fc.assert(
    fc.property(fc.string({ minLength: 1, unit: "grapheme" }), (text) => {
      for (const pattern of guessPatterns(text))
        expect(compileRegex(patternToRegex(pattern)).matches(text), pattern).toBe(true);
    }),
  );
});

it.each([
  ["out/report.csv.gz", "out/report_${stamp}.csv.gz"],
  ["${env.out}/${region}.csv", "${env.out}/${region}_${stamp}.csv"],
  ["out/2024-03-01.csv", "out/${stamp}.csv"],
  ["parts/", "parts_${stamp}/"],
])("adds a timestamp to the destination %s", (path, expected) => {
  const proposal = propose(path, likelySpan(path, "time", "destination")!, "time", "destination", []);
  expect(withReference(path, proposal, proposal.declaration.name)).toBe(expected);
});

it.each([
  ["WHERE name = 'O''Neil'", "'O''Neil'", "WHERE name = '${name}'", undefined],
  ["WHERE total > 10.50", "10.50", "WHERE total > ${total}", "DECIMAL"],
  ["FROM orders", "orders", "FROM ${value}", "SQL"],
])("takes a variable out of %s and puts it back", (sql, part, expected, type) => {
  const start = sql.indexOf(part);
  const proposal = propose(sql, { start, end: start + part.length }, "variable", "sql", []);
  const { declaration } = proposal;
  expect([withReference(sql, proposal, declaration.name), declaration.type]).toEqual([expected, type]);
  const lookup = () =>
    parseValue(declaration, declaration.default!, { referenceTime: "2024-03-01T00:00:00Z" });
  expect(withoutReference(expected, declaration, lookup, "sql")).toBe(sql);
});

it("imports a file with a wildcard in its name as that file alone", () => {
  expect(draftFor({ asset: "files", folder: "in/" }, "what?.csv", ["what"])).toMatchObject({
    name: "what_2",
    entity: "${path}",
    parameters: [{ default: "in/what?.csv" }],
  });
});
