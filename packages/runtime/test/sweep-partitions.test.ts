import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chain, project } from "./project";

const SHOPS = ["a", "b", "c"];

function shops(partitionBy: string[]) {
  const shop = { parameters: [{ name: "shop", default: "a" }] };
  const labelled = [{ type: "expression", columns: [{ name: "shop", expression: "$shop" }] }];
  const step = (name: string, more = {}) => ({
    name,
    flow: "f",
    overrides: { shop: "${plan.shop}" },
    ...more,
  });
  const p = project(
    [
      chain("f", shop, labelled, { entity: "out/", format: "csv", partitionBy }),
      { kind: "plan", name: "each", steps: [{ name: "s", flow: "f", forEach: { shop: SHOPS } }] },
      { kind: "plan", name: "twice", ...shop, steps: [step("one"), step("two", { after: ["one"] })] },
    ],
    { "in.csv": "id,n\n1,5\n" },
  );
  const rowsIn = (folder: string) =>
    readdirSync(join(p.directory, folder)).flatMap((name) => p.lines(`${folder}/${name}`).slice(1));
  return { ...p, rowsIn };
}

const SWEEPS = [
  ["a flow", "f", { each: [["shop", SHOPS]] }],
  ["a step", "each", {}],
  ["a plan", "twice", { each: [["shop", SHOPS]] }],
] as const;

test.each(SWEEPS)(
  "in a sweep of %s, only the first run to replace a partition does",
  async (_, name, work) => {
    const p = shops(["id"]);
    const { id, status, said } = await p.run(name, { work });
    expect(status).toBe("failed");
    expect(said).toContain("Another run of this sweep has written out/id=1/");
    expect(said).toContain("2 of 3 runs failed");
    const kept = SHOPS.filter((shop) => !said.includes(`shop=${shop}`)).map((shop) => `5,${shop}`);
    expect(p.rowsIn("out/id=1")).toEqual(kept);
    expect((await p.run(name, { work, context: { runId: id } })).status).toBe("failed");
    expect(p.rowsIn("out/id=1")).toEqual(kept);
  },
);

test.each(SWEEPS)("a sweep of %s replaces the partitions of an earlier one", async (_, name, work) => {
  const p = shops(["shop"]);
  await p.succeed(name, { work });
  p.write({ "in.csv": "id,n\n2,6\n" });
  await p.succeed(name, { work });
  expect(SHOPS.flatMap((shop) => p.rowsIn(`out/shop=${shop}`))).toEqual(["2,6", "2,6", "2,6"]);
});
