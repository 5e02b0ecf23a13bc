import { expect, test } from "vitest";
import { chain, project } from "./project";

const parameters = [
  { name: "by", default: "shop" },
  { name: "mark", default: ";" },
  { name: "least", type: "INTEGER", default: "2" },
];
const FILES = { "in.csv": "shop;Unit Size;n\na;big;1\nb;big;2\na;small;4\n" };
const flow = (operators, to = {}) =>
  project([chain("f", { parameters }, operators, to, { read: { delimiter: "${mark}" } })], FILES);

test("a value names the column to group, sort and merge by, and is never a formula", async () => {
  const p = flow(
    [
      { type: "aggregate", groupBy: ["${by}"], columns: [{ name: "n by ${by}", expression: "SUM(n)" }] },
      { type: "check", unique: ["${by}"] },
      { type: "sort", by: ["${by} desc"] },
    ],
    { entity: "${by}.csv", mode: "merge", keys: ["${by}"] },
  );
  await p.succeed("f", { set: { by: "Unit Size" } });
  expect(p.lines("Unit Size.csv")).toEqual(["Unit Size,n by Unit Size", "small,4", "big,3"]);
  expect(await p.run("f", { set: { by: "n + 1" } })).toMatchObject({ status: "refused" });
});

test("a value inside a key's formula is typed, and one in a new name is text", async () => {
  const p = flow([
    {
      type: "aggregate",
      groupBy: ["n >= ${least} AS large"],
      columns: [{ name: "n", expression: "SUM(n)" }],
    },
    { type: "pivot", on: "n", values: ["${least}", "6"], expression: "COUNT(*)" },
    { type: "expression", columns: [{ name: "${by}_id", expression: "1" }] },
  ]);
  await p.succeed("f");
  expect(p.lines("out.csv")).toEqual(["2,6,shop_id", "0,1,1"]);
});
