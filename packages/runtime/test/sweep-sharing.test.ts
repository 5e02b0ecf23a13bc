import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { chain, project } from "./project";

beforeEach(() => void vi.stubEnv("SLUICE_CACHE", "always"));
afterEach(() => void vi.unstubAllEnvs());

const SALES = "shop,year,item,n\na,1,x,4\nb,1,y,2\na,2,y,1\nc,2,z,0\n,1,x,3\nb,2,x,2\na,1,x,5\nc,1,w,7\n";
const FILES = { "in.csv": SALES, "items.csv": "item,kind\nx,big\ny,small\nw,big\nw,odd\nv,odd\n" };
const parameters = [
  { name: "shop", default: "a" },
  { name: "year", default: "1" },
];
const ofShop = { type: "filter", condition: "shop = $shop" };
const column = (name: string, expression: string) => ({ name, expression });
const sums = { type: "aggregate", groupBy: ["item"], columns: [column("n", "SUM(n)")] };
const SHOPS = [["shop", ["a", "b", "c", "none"]]] as const;

/** Operators can read `items`, and `op0` for all the sales. */
function shopFlow(operators: object[], from: object = {}) {
  const flow = chain("f", { parameters }, operators, { entity: "out/${shop}${year}.csv" }, from);
  const items = { name: "items", type: "source", asset: "files", entity: "items.csv" };
  const linked = flow.operators.map(({ input, ...operator }: any) =>
    operator.type === "join" ? { left: input, right: input, ...operator } : { ...operator, input },
  );
  return { ...flow, operators: [items, ...linked] };
}

async function swept(operators: object[], each: any = SHOPS) {
  const p = project([shopFlow(operators)], FILES);
  const { status, problems, said } = await p.run("f", { work: { each } });
  const names = p.has("out") ? readdirSync(join(p.directory, "out")) : [];
  const files = Object.fromEntries(names.map((name) => [name, p.lines(`out/${name}`)]));
  const count = (words: string) => p.log().split(words).length - 1;
  return {
    result: { status, problems, files },
    said,
    made: count("were computed once"),
    taken: count("come from another"),
  };
}

async function expectSameAlone(operators: object[], each?: any) {
  vi.stubEnv("SLUICE_CACHE", "off");
  const alone = await swept(operators, each);
  vi.stubEnv("SLUICE_CACHE", "always");
  const together = await swept(operators, each);
  expect(alone.made).toBe(0);
  expect(together.result).toEqual(alone.result);
  return together;
}

test("one run aggregates for all, and the others take their rows", async () => {
  const { made, taken, result } = await expectSameAlone([ofShop, sums]);
  expect([made, taken]).toEqual([1, 3]);
  expect(result.files).toMatchObject({ "a1.csv": ["item,n", "x,9", "y,1"], "none1.csv": ["item,n"] });
});

test("a total has its row even for a value that selects nothing", async () => {
  const total = { type: "aggregate", columns: [column("rows", "COUNT(*)"), column("n", "SUM(n)")] };
  const { taken, result } = await expectSameAlone([ofShop, total]);
  expect(taken).toBe(3);
  expect(result.files).toMatchObject({ "b1.csv": ["rows,n", "2,4"], "none1.csv": ["rows,n", "0,"] });
});

test("two swept names share one computation, and text selects a number", async () => {
  const both = { type: "filter", condition: "year = $year AND n > 0 AND shop = $shop" };
  expect(await expectSameAlone([both, sums], [...SHOPS, ["year", ["1", "2"]]])).toMatchObject({
    made: 1,
    taken: 7,
  });
});

test("what changes with one name is shared among the values of another", async () => {
  const late = { type: "filter", condition: "year >= $year" };
  expect(await expectSameAlone([late, ofShop, sums], [...SHOPS, ["year", ["1", "2"]]])).toMatchObject({
    made: 2,
    taken: 6,
  });
});

test("a row that fails does so only for the value that selects it", async () => {
  const share = { type: "expression", columns: [column("n", "10 / n")] };
  const { result, said } = await expectSameAlone([ofShop, share, sums]);
  expect(said).toContain("1 of 4 runs failed: shop=c");
  expect(Object.keys(result.files)).toEqual(["a1.csv", "b1.csv", "none1.csv"]);
  expect(await expectSameAlone([ofShop, share, sums], [["shop", ["a", "b"]]])).toMatchObject({
    made: 1,
    taken: 1,
  });
});

test("values that are new in each run are not shared", async () => {
  for (const expression of ["UUID()", "${SYS.TASK_RUN_KEY}"]) {
    const tagged = [
      sums,
      { type: "limit", rows: 1 },
      { type: "expression", columns: [column("tag", expression)] },
    ];
    const { result, made } = await swept(tagged);
    expect([made, new Set(Object.values(result.files).map(String)).size]).toEqual([1, 4]);
  }
});

test("hundreds of runs find their rows, in order, in one sorted copy", async () => {
  const p = project([shopFlow([ofShop])], FILES);
  const swept = [{ name: "shop", count: 500, values: ["a", "b"] }];
  await p.succeed("f", { swept, set: { shop: "b" } });
  const { passes } = await p.succeed("f", { swept, set: { shop: "a" } });
  expect(passes).toContain("share-sweep");
  expect(p.log()).toContain("come from another run");
  expect(p.lines("out/a1.csv").slice(1)).toEqual(["a,1,x,4", "a,2,y,1", "a,1,x,5"]);
});

test("a file that changes during a sweep, or a damaged copy, is read afresh", async () => {
  const p = project([shopFlow([ofShop, sums])], FILES);
  const swept = [{ name: "shop", count: 2, values: ["a", "b"] }];
  await p.succeed("f", { swept, set: { shop: "a" } });
  p.write({ "in.csv": SALES.replace("b,1,y,2", "b,1,y,9") });
  await p.succeed("f", { swept, set: { shop: "b" } });
  expect(p.lines("out/b1.csv")).toEqual(["item,n", "x,2", "y,9"]);

  const cache = join(p.state, "work/cache");
  for (const name of readdirSync(cache)) writeFileSync(join(cache, name), "damaged");
  rmSync(join(p.directory, "out"), { recursive: true });
  await p.succeed("f", { swept, set: { shop: "b" } });
  expect(p.lines("out/b1.csv")).toEqual(["item,n", "x,2", "y,9"]);
});

test("a type that the first rows hide is found once, in a step's sweep too", async () => {
  const step = { name: "s", flow: "f", forEach: { shop: ["a", "b", "c"] }, concurrency: 1 };
  const p = project([shopFlow([ofShop, sums]), { kind: "plan", name: "p", steps: [step] }], {
    ...FILES,
    "in.csv": `shop,item,n\n${"a,x,1\n".repeat(60_000)}b,x,0.5\n`,
  });
  await p.succeed("p");
  expect(p.log().match(/come from another run/g)).toHaveLength(2);
  expect([p.lines("out/a1.csv")[1], p.lines("out/b1.csv")[1]]).toEqual(["x,60000.0", "x,0.5"]);
});

const byAll = ["shop", "year", "item"];
const again = { type: "shape", rules: [{ keep: [...byAll, "n"] }] };
const replacing = (expression: string) => [{ type: "expression", columns: [column("n", expression)] }];
/** Each takes and gives the columns of the sales. */
const STEPS: object[][] = [
  ...[
    "shop = $shop",
    "year = $year",
    "n > $year",
    "n > 1",
    "shop = $shop AND 6 / n > 1",
    "shop = $shop OR n = 2",
  ].map((condition) => [{ type: "filter", condition }]),
  ...["n + 1", "n + $year", "12 % n", "ROW_NUMBER() OVER ()", "SUM(n) OVER (PARTITION BY item)"].map(
    replacing,
  ),
  ...["fail", "first", "all"].map((onMany) => [
    { type: "lookup", lookup: "items", using: ["item"], onMany },
    again,
  ]),
  ...["inner", "left", "right", "full"].flatMap((how) =>
    [{ right: "items" }, { left: "items" }, { right: "op0" }].map((side) => [
      { type: "join", using: ["item"], how, ...side },
      again,
    ]),
  ),
  ...["SUM(n)", "LAST(n)"].map((sum) => [{ type: "aggregate", groupBy: byAll, columns: [column("n", sum)] }]),
  [{ type: "distinct" }],
  [{ type: "sort", by: ["n desc"] }],
  [{ type: "limit", rows: 3 }],
  [{ type: "check", condition: "n < 7" }],
  [{ type: "check", unique: byAll, severity: "warning" }],
];
const ENDINGS: object[][] = [
  [],
  [sums],
  [
    {
      type: "aggregate",
      groupBy: ["year"],
      columns: [column("first", "FIRST(item)"), column("mean", "AVG(n)")],
    },
  ],
  [{ type: "aggregate", columns: [column("rows", "COUNT(*)"), column("most", "MAX(n)")] }],
  [{ type: "pivot", groupBy: ["year"], on: "item", expression: "SUM(n)" }],
  [{ type: "pivot", groupBy: ["year"], on: "item", values: ["x", "y"], expression: "COUNT(*)" }],
];

test("random flows give the same files and the same failures together as alone", async () => {
  const steps = fc.array(fc.constantFrom(...STEPS), { maxLength: 2 });
  const each = fc.constantFrom<any>(SHOPS, [
    ["shop", ["a", "c"]],
    ["year", ["1", "2"]],
  ]);
  await fc.assert(
    fc.asyncProperty(
      steps,
      steps,
      fc.constantFrom(...ENDINGS),
      each,
      async (before, after, ending, names) => {
        await expectSameAlone([...before.flat(), ofShop, ...after.flat(), ...ending], names);
      },
    ),
    { numRuns: 20 },
  );
});
