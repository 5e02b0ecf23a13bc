import { expect, test } from "vitest";
import type { Sweep } from "../src";
import { programOf, target } from "./flows";

const sources = {
  sales: "day DATE; region STRING; customer LONG; qty LONG",
  customers: "id LONG; segment STRING",
};
const filter = (condition: string, input = "sales") =>
  `name: chosen, type: filter, input: ${input}, condition: "${condition}"`;
const lookup = (input: string) =>
  `name: known, type: lookup, input: ${input}, lookup: customers, condition: customer = customers.id`;
const totals = (input: string) =>
  `name: totals, type: aggregate, input: ${input}, groupBy: [day], columns: [{ name: qty, expression: SUM(qty) }]`;

function sweeping(operators: string[], region = "EU", more: Partial<Sweep> = {}) {
  const sweep: Sweep = {
    names: [{ name: "region", count: 2, values: ["EU", "US"] }],
    leastBytes: 0,
    mostBytes: 100,
    variationOf: (_, name) => Number(name === "region"),
    sourceOf: () => ({ variation: 0, bytes: 10 }),
    ...more,
  };
  const last = /name: (\w+)/.exec(operators.at(-1)!)![1]!;
  const parameters = `[{ name: region, default: ${region} }]`;
  const program = programOf(sources, [...operators, target("out", last)], { sweep, parameters });
  const common = program.common.flatMap((work) => work.program.statements);
  return {
    ...program,
    common,
    shared: common.filter(({ kind }) => kind === "output").map(({ node }) => node),
  };
}

test("a selection is put off until after the aggregate, whose SQL is then the same for every run", () => {
  const flow = [filter("qty > 0 AND region = $region"), lookup("chosen"), totals("known")];
  const [europe, america] = [sweeping(flow), sweeping(flow, "US")];
  expect(europe).toMatchObject({ shared: ["totals"], reads: [], common: america.common });
  expect(europe.passes).toContain("share-sweep");
  expect(america.statements[0]!.sql).toContain("= 'US'");
});

test("any other use of the value ends the common work", () => {
  for (const condition of ["region > $region", "LOWER(region) = $region", "region = $region AND 1 / qty > 0"])
    expect(sweeping([lookup("sales"), filter(condition, "known"), totals("chosen")]).shared).toEqual([
      "known",
    ]);
});

test("a window over the selected rows is left to each run", () => {
  const share =
    "name: share, type: expression, input: chosen, columns: [{ name: qty, expression: SUM(qty) OVER () }]";
  const { shared, passes } = sweeping([filter("region = $region"), share, totals("share")]);
  expect(shared).toEqual([]);
  expect(passes).not.toContain("share-sweep");
});

test("a source that changes with the value, a table, and too few or too many bytes are not shared", () => {
  const flow = [lookup("sales"), filter("region > $region", "known")];
  const only = (found: ReturnType<Sweep["sourceOf"]>) =>
    sweeping(flow, "EU", { sourceOf: () => found, leastBytes: 5 }).shared;
  expect(
    [
      undefined,
      { variation: 1, bytes: 10 },
      { variation: 0, bytes: 1 },
      { variation: 0, bytes: 101 },
    ].flatMap(only),
  ).toEqual([]);
});
