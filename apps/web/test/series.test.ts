import { expect, test } from "vitest";
import { formatsBySpelling, withCombined } from "../src/features/library/columns/declarations";
import { seriesIn } from "../src/features/library/import/series";

test("the longest series of dated names is found, with the one format that fits them all", () => {
  const names = [
    "eu_03-04-2020.csv",
    "eu_03-05-2020.csv",
    "eu_03-25-2020.csv",
    "us_03-25-2020.csv",
    "notes.txt",
  ];
  expect(seriesIn(names)).toEqual({ count: 3, before: "eu_", format: "MM-dd-yyyy", after: ".csv" });
});

test.each([
  [["03-04-2020.csv", "03-05-2020.csv"]],
  [["25-03-2020.csv", "03-25-2020.csv"]],
  [["2020-03-25.csv", "part-1.csv", "part-2.csv"]],
])("no series is offered for %j", (names) => {
  expect(seriesIn(names)).toBeUndefined();
});

test("combining columns keeps what was declared of them", () => {
  const declared = [{ name: "id" }, { name: "qty", type: "LONG" as const, aliases: ["n"] }];
  expect(withCombined(declared, ["quantity", "qty"], "quantity")).toEqual([
    { name: "id" },
    { name: "quantity", type: "LONG", aliases: ["n", "qty"] },
  ]);
});

test("a column of dates in several spellings is offered a format for each", () => {
  const cells = ["1/22/2020 17:00", "2/1/2020 1:52", "2020-02-29T12:13:10", "N/A", "3/22/20 23:45"];
  expect(formatsBySpelling(cells).map((formats) => formats.map(({ value }) => value))).toEqual([
    ["M/d/yyyy HH:mm"],
    ["yyyy-MM-dd'T'HH:mm:ss"],
    ["M/d/yy HH:mm"],
  ]);
});
