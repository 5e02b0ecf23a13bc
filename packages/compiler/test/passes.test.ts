import { describe, expect, test } from "vitest";
import { programOf, target } from "./flows";

const sales = "day DATE; region STRING; customer LONG; qty LONG; price DECIMAL(9,2); weight DOUBLE";
const customers = "id LONG; segment STRING; note STRING";
const filter = (name: string, input: string, condition: string) =>
  `name: ${name}, type: filter, input: ${input}, condition: "${condition}"`;

const revenue = [
  filter("chosen", "sales", "region = 'R07'"),
  "name: known, type: lookup, input: chosen, lookup: customers, condition: customer = customers.id",
  "name: priced, type: expression, input: known, columns: [{ name: gross, expression: qty * price }, { name: unused, expression: weight / 2 }]",
  "name: totals, type: aggregate, input: priced, groupBy: [segment], columns: [{ name: gross, expression: SUM(gross) }]",
  target("out", "totals"),
];

describe("bundle-columns", () => {
  const columns = (count: number) => Array.from({ length: count }, (_, n) => `c${n} LONG`).join("; ");
  function chainOf(width: number, steps: number) {
    const chain = Array.from(
      { length: steps },
      (_, n) =>
        `name: s${n + 1}, type: expression, input: s${n}, columns: [{ name: c0, expression: "GREATEST(c0, c${n + 1})" }]`,
    );
    const { statements, passes } = programOf({ s0: columns(width) }, [...chain, target("out", `s${steps}`)]);
    return { passes, size: statements.reduce((sum, { sql }) => sum + sql.length, 0) };
  }

  test("keeps the SQL of a wide and long flow from growing with both at once", () => {
    const [small, large] = [chainOf(200, 100), chainOf(800, 400)];
    expect(large.passes).toContain("bundle-columns");
    expect(large.size / small.size).toBeLessThan(7);
  });

  test("leaves a flow that is only wide, or only long", () => {
    expect([...chainOf(500, 10).passes, ...chainOf(41, 40).passes]).not.toContain("bundle-columns");
  });
});

describe("prune-columns", () => {
  test("reads only the columns that reach a statement", () => {
    const { reads, passes } = programOf({ sales, customers }, revenue);
    expect(reads.map(({ columns }) => columns.map(({ name }) => name))).toEqual([
      ["region", "customer", "qty", "price"],
      ["id", "segment"],
    ]);
    expect(passes).toContain("prune-columns");
  });

  test("keeps what only a check reads, and one column when rows are only counted", () => {
    const count = "name: n, type: aggregate, input: sales, columns: [{ name: n, expression: COUNT(*) }]";
    const names = (...more: string[]) =>
      programOf({ sales }, [count, ...more, target("out", "n")]).reads[0]?.columns.map(({ name }) => name);
    expect(names()).toEqual(["day"]);
    expect(names("name: keyed, type: check, input: sales, unique: [qty]")).toEqual(["qty"]);
  });

  test("numbers rows only when something depends on their order", () => {
    const numbers = (...operators: string[]) =>
      programOf({ sales, customers }, operators).statements.some(({ sql }) => sql.includes("row_number"));
    const sort = "name: sorted, type: sort, input: sales, by: [day]";
    expect(numbers(...revenue)).toBe(false);
    expect(
      numbers(
        ...revenue.slice(0, 4),
        "name: top, type: sort, input: totals, by: [gross desc]",
        target("out", "top"),
      ),
    ).toBe(false);
    expect(
      numbers(
        filter("some", "sales", "qty > 1"),
        "name: both, type: union, inputs: [some, sales]",
        target("out", "both"),
      ),
    ).toBe(false);
    expect(
      numbers(sort, "name: days, type: aggregate, input: sorted, groupBy: [day]", target("out", "days")),
    ).toBe(false);
    expect(numbers(sort, target("out", "sorted"))).toBe(true);
  });
});

describe("share-work", () => {
  test("leaves a flow with one reader of everything as one statement", () => {
    const { statements, passes } = programOf({ sales, customers }, revenue);
    expect(statements.map(({ kind }) => kind)).toEqual(["output"]);
    expect(passes).not.toContain("share-work");
  });

  test("computes once what targets and checks have in common", () => {
    const more = ["name: sane, type: check, input: totals, condition: gross > 0", target("copy", "sane")];
    const { statements, reads, passes } = programOf({ sales, customers }, [...revenue, ...more]);
    expect(statements.map(({ kind, node }) => `${kind} ${node}`)).toEqual([
      "share totals",
      "check sane",
      "output out",
      "output copy",
    ]);
    for (const { view } of reads) expect(statements.filter(({ sql }) => sql.includes(view))).toHaveLength(1);
    expect(passes).toContain("share-work");
  });
});

describe("push-filters", () => {
  const pushed = (...operators: string[]) =>
    programOf({ sales, customers }, [...operators, target("out", "last")], {
      parameters:
        "[{ name: since, type: DATE, default: 2024-01-01 }, { name: pick, type: CONDITION, default: qty = 3 }]",
    }).reads.flatMap(({ filters }) =>
      filters.map(({ column, operator, value }) => `${column} ${operator} ${value}`),
    );

  test("hands a source the comparisons of a column with a constant", () => {
    expect(
      pushed(
        filter("last", "sales", "$since <= day AND region = 'a' AND price BETWEEN 1 AND 2.5 AND ${pick}"),
      ),
    ).toEqual(["day >= 2024-01-01", "region = a", "price >= 1", "price <= 2.5", "qty = 3"]);
    expect(programOf({ sales, customers }, revenue).passes).toContain("push-filters");
  });

  test("follows columns through renames, joins and groups", () => {
    expect(
      pushed(
        "name: both, type: join, left: sales, right: customers, condition: customer = id",
        "name: named, type: shape, input: both, rules: [{ match: segment, rename: kind }]",
        "name: groups, type: aggregate, input: named, groupBy: [kind, qty], columns: [{ name: price, expression: MAX(price) }]",
        filter("last", "groups", "kind = 'a' AND qty > 1 AND price > 2"),
      ),
    ).toEqual(["qty > 1", "segment = a"]);
  });

  test.each([
    "qty = 1 OR qty = 2",
    "NOT qty = 1",
    "region > 'a'",
    "weight = 0.1",
    "qty = customer",
    "qty = NULL",
  ])("keeps %s to itself", (condition) => expect(pushed(filter("last", "sales", condition))).toEqual([]));

  test.each([
    "type: limit, rows: 5",
    "type: check, condition: qty > 0",
    "type: distinct, by: [day]",
    "type: expression, columns: [{ name: qty, expression: qty + 1 }]",
    'type: expression, columns: [{ name: n, expression: "COUNT(*) OVER ()" }]',
  ])("does not pass { %s }", (keys) =>
    expect(pushed(`name: middle, input: sales, ${keys}`, filter("last", "middle", "qty = 1"))).toEqual([]),
  );

  test("does not pass rows that another target reads, nor reach the side that a lookup picks from", () => {
    expect(pushed(filter("last", "sales", "qty = 1"), target("copy", "sales"))).toEqual([]);
    const lookup =
      "name: known, type: lookup, input: sales, lookup: customers, condition: customer = id, onMany: first";
    expect(pushed(lookup, filter("last", "known", "segment = 'a'"))).toEqual([]);
  });
});
