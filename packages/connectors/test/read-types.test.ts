import type { DeclaredColumn } from "@sluice/documents";
import { describe, expect, test } from "vitest";
import { type Asked, read, refusal } from "./read-harness";

/** A file whose column `v` has these values, from line 2. */
function column(values: string[], asked: Asked = {}, delimiter = ",") {
  const lines = values.map((value, id) => `${id}${delimiter}"${value}"\n`);
  return read(`id${delimiter}v\n${lines.join("")}`, { use: ["v"], ...asked });
}

describe("a type is given only without loss", () => {
  test.each<[string[], string, (string | null)[]?]>([
    [["1", "-20", ""], "LONG", ["1", "-20", null]],
    [["9223372036854775807", "1"], "LONG"],
    [["9223372036854775808", "12345678901234567890123"], "DECIMAL(38,0)"],
    [["1.10", "2"], "DECIMAL(18,2)", ["1.10", "2.00"]],
    [["0.1234567890123456789012"], "DECIMAL(38,22)"],
    [["1.234", "5.678"], "DECIMAL(18,3)"],
    [["1,234", "1,234,567", "\u22125"], "LONG", ["1234", "1234567", "-5"]],
    [["1.5e-07", "2"], "DOUBLE", ["1.5e-07", "2.0"]],
    [["0148", "9999"], "STRING"],
    [["+393331234567", "+393331234568"], "STRING"],
    [["123 456 789"], "STRING"],
    [["NA", "null"], "STRING"],
    [["A1", "B2", "C3", "4"], "STRING"],
    [["TRUE", "false"], "BOOLEAN", ["true", "false"]],
    [["2024-02-29", "2024-03-01T10:00"], "DATETIME", ["2024-02-29 00:00:00", "2024-03-01 10:00:00"]],
    [["1/22/2020 5:00 PM", "2/1/2020 9:05"], "DATETIME", ["2020-01-22 17:00:00", "2020-02-01 09:05:00"]],
    [["31.01.2024 10:00:00.25"], "DATETIME", ["2024-01-31 10:00:00.25"]],
    [
      ["2024-03-01T10:00+02:00", "2024-03-01 10:00:00.5 UTC"],
      "TIMESTAMP",
      ["2024-03-01 08:00:00+00", "2024-03-01 10:00:00.5+00"],
    ],
  ])("%j is %s", async (values, type, expected = values) => {
    const { columns, rows, doubts } = await column(values);
    expect([columns[1], rows.flat(), doubts]).toEqual([`v ${type}`, expected, []]);
  });

  test.each<[string[], RegExp, string?]>([
    [["9", "100", "N/A"], /"N\/A" on line 4 of in.csv is not a number.*nulls: \["N\/A"\]/],
    [["9", "oops", "oops", "oops"], /"oops" on line 3/],
    [["2024-01-01", "2024-02-30"], /"2024-02-30" on line 3 of in.csv is not a date/],
    [["03/04/2020", "05/06/2020"], /day or the month first.*formats/],
    [["13/04/2020", "04/13/2020"], /some have the day first/],
    [["3/22/20"], /formats/],
    [["1,234", "5"], /"1,234" on line 2.*decimal/],
    [["1.234", "5"], /"1.234" on line 2.*decimal/, ";"],
    [["1.5", "2.5", "3,5"], /"3,5" on line 4/],
    [["$5", "$10"], /symbol/],
    [["9", "100", "007"], /"007" on line 4/],
    [["1e-05", "0.12345678901234567890"], /more digits/],
    [["2024-03-01T10:00:00.123456789"], /clear format/],
    [["2024-03-01T10:00:00Z", "2024-03-01T10:00:00"], /no time zone/],
  ])("%j stays text, with a doubt", async (values, doubt, delimiter) => {
    const { columns, rows, doubts } = await column(values, {}, delimiter);
    expect([columns[1], rows.flat()]).toEqual(["v STRING", values]);
    expect(doubts[0]).toMatch(doubt);
  });

  test("the decimal option and other columns settle what is ambiguous", async () => {
    expect((await column(["1,234"], { read: { decimal: "," } })).rows).toEqual([["1.234"]]);
    expect((await column(["1,234"], { read: { decimal: "." } })).rows).toEqual([["1234"]]);
    const { rows } = await read("a;b;from;to\n1.234;0,5;03/04/2020;13/04/2020\n");
    expect(rows).toEqual([["1234", "0.5", "2020-04-03", "2020-04-13"]]);
  });

  test("a column with no value says so", async () => {
    expect((await column(["", ""])).described[1]).toMatchObject({ empty: true });
  });
});

describe("a declared column", () => {
  const declared = (values: string[], keys: Omit<DeclaredColumn, "name">) =>
    column(values, { columns: [{ name: "v", ...keys }] });

  test.each<[Omit<DeclaredColumn, "name">, string[], (string | null)[]]>([
    [{ type: "LONG" }, ["007", "+5", "3.0", "1e3"], ["7", "5", "3", "1000"]],
    [{ type: "LONG", nulls: ["N/A"] }, ["9", "N/A"], ["9", null]],
    [{ nulls: ["-"] }, ["1.5", "-", "2.25"], ["1.50", null, "2.25"]],
    [{ type: "STRING" }, ["1.10", "2"], ["1.10", "2"]],
    [{ type: "DECIMAL" }, ["1.5", "2.25"], ["1.50", "2.25"]],
    [{ type: "DECIMAL", precision: 6, scale: 1 }, ["1,50", "1.000,5"], ["1.5", "1000.5"]],
    [{ type: "DOUBLE" }, ["1", "0.5", "NaN"], ["1.0", "0.5", "nan"]],
    [{ type: "BOOLEAN" }, ["Yes", "0"], ["true", "false"]],
    [{ type: "DATE" }, ["20240131", "2024-02-01 00:00:00"], ["2024-01-31", "2024-02-01"]],
    [
      { formats: ["M/d/yyyy", "M/d/yy"] },
      ["03/04/2020", "3/22/20", "2021-01-02"],
      ["2020-03-04", "2020-03-22", "2021-01-02"],
    ],
  ])("%j reads %j", async (keys, values, expected) => {
    expect((await declared(values, keys)).rows.flat()).toEqual(expected);
  });

  test.each<[Omit<DeclaredColumn, "name">, string, RegExp]>([
    [{ type: "LONG" }, "1.5", /without loss/],
    [{ type: "LONG" }, "15e-1", /without loss/],
    [{ type: "LONG" }, "1_000", /without loss/],
    [{ type: "LONG" }, "N/A", /nulls/],
    [{ type: "LONG" }, "1,234", /decimal/],
    [{ type: "TINYINT" }, "300", /without loss/],
    [{ type: "DECIMAL", precision: 5, scale: 2 }, "1.005", /without loss/],
    [{ type: "DATE" }, "2024-01-01 10:00", /format/],
    [{ type: "DATE" }, "03/04/2020", /formats/],
    [{ type: "DATETIME" }, "2024-01-01T10:00:00+02:00", /format/],
    [{ type: "DATE", formats: ["dd/MM/yyyy"] }, "04/13/2020", /formats/],
    [{ type: "VARCHAR", length: 2 }, "abc", /at most 2/],
  ])("%j refuses %s", async (keys, value, hint) => {
    const message = await refusal(declared(["", value], keys));
    expect(message).toContain(`"${value}" on line 3 of in.csv`);
    expect(message).toMatch(hint);
  });
});

describe("a guess about a large file", () => {
  const large = (usual: string, last: string) =>
    `id,kind,v\n${`1,common,${usual}\n`.repeat(30_000)}${last}\n`;
  const lastValue = { query: "SELECT v::VARCHAR FROM v WHERE id = 2" };

  test("is used at once when it is right", async () => {
    expect(await read(large("1.25", "2,rare,7.5"), lastValue)).toMatchObject({
      attempts: 1,
      rows: [["7.50"]],
    });
  });

  test.each([
    ["1", "0.5", "DECIMAL(18,1)"],
    ["1", "007", "STRING"],
    ["1", "1e3", "STRING"],
    ["1", "99999999999999999999", "DECIMAL(38,0)"],
    ["1.25", "1.255", "DECIMAL(18,3)"],
    ["", "5", "LONG"],
    ["2024-01-01", "2024-01-01 10:00:00", "DATETIME"],
    ["2024-01-01 10:00:00", "2024-01-01 10:00+02", "STRING"],
    ["true", "t", "STRING"],
  ])("of %j gives way to %s", async (usual, last, type) => {
    const { columns, rows } = await read(large(usual, `2,rare,${last}`), lastValue);
    expect([columns[2], rows]).toEqual([`v ${type}`, [[last]]]);
  });

  test.each([
    "SELECT max(v) FROM v WHERE kind = 'common'",
    "SELECT max(v) FROM v WHERE id = 1",
    "SELECT max(v) FROM v JOIN (SELECT 'common' AS kind) USING (kind)",
  ])("is checked on rows that a query leaves out: %s", async (query) => {
    const { doubts } = await read(large("1", "2,rare,N/A"), { query });
    expect(doubts[0]).toContain('"N/A" on line 30002 of in.csv');
  });

  test("of text gives way when it rests on one word", async () => {
    expect((await read(large("N/A", "2,rare,100"), lastValue)).doubts[0]).toContain('"N/A" on line 2');
  });

  test("is corrected for a preview without reading on", async () => {
    const text = `${large("1", "2,rare,0.5")}${"3,common,1\n".repeat(500_000)}broken\n`;
    expect((await read(text, { sample: 30_001, ...lastValue })).rows).toEqual([["0.5"]]);
  });

  test("never rounds a late value into a declared type", async () => {
    const columns = [{ name: "v", type: "LONG" as const }];
    expect(await refusal(read(large("1", "2,rare,1.5"), { columns }))).toContain('"1.5" on line 30002');
    expect((await read(large("1", "2,rare,007"), { columns, ...lastValue })).rows).toEqual([["7"]]);
  });

  test("never calls a column empty, since such a column is not read", async () => {
    const { described } = await read(large("", "2,rare,5"), { use: ["id"], query: "SELECT max(id) FROM v" });
    expect(described[2]).toEqual({ name: "v", type: { kind: "STRING" } });
  });

  test("is not checked for columns that nothing uses", async () => {
    expect(
      (await read(large("1", "2,rare,N/A"), { use: ["id"], query: "SELECT max(id) FROM v" })).attempts,
    ).toBe(1);
  });

  test("does not count a late blank row, or drop a late value in a padding column", async () => {
    expect((await read(large("1", ",,"), { use: [], query: "SELECT count(*) FROM v" })).rows).toEqual([
      ["30000"],
    ]);
    const padded = large("", "2,rare,late").replace("kind,v", "kind,");
    expect((await read(padded)).rows.at(-1)).toEqual(["2", "rare", "late"]);
  });

  test("looks further when the first dates are ambiguous", async () => {
    expect((await read(large("01/02/2020", "2,rare,13/02/2020"), { use: ["v"] })).rows[0]).toEqual([
      "2020-02-01",
    ]);
  });

  test("gives a preview its first rows", async () => {
    const { rows, sampled } = await read(large("1", "broken"), { sample: 10 });
    expect([rows.length, sampled]).toEqual([10, true]);
    expect((await read("a,b\n1,2\n", { sample: 1 })).sampled).toBe(false);
  });
});
