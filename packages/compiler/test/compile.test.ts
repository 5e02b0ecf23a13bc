import { describe, expect, test } from "vitest";
import { ruleMatches } from "../src";
import { columnsOf, compileFlow, programOf, target } from "./flows";

const orders = "id LONG; status STRING; amount DECIMAL(9,2)";
const EDITOR = { outputs: undefined };

describe("needs", () => {
  test("asks for all sources at once, but not for those of a target that does not run", () => {
    const flow = [target("x", "a"), target("y", "b"), target("z", "c")];
    const { needs, program } = compileFlow({ a: undefined, b: undefined, c: undefined }, flow, {
      outputs: ["x", "y"],
    });
    expect(needs.map(({ node }) => node)).toEqual(["a", "b"]);
    expect(program).toBeUndefined();
  });

  test("asks for a pivot's values with a program that reads only their column", () => {
    const flow = [
      "name: wide, type: pivot, input: orders, on: status, expression: SUM(amount)",
      target("out", "wide"),
    ];
    const [need] = compileFlow({ orders }, flow).needs;
    expect(need?.kind === "pivot" && need.program.reads[0]?.columns).toEqual(columnsOf("status STRING"));
  });
});

describe("what runs", () => {
  const flow = [
    "name: early, type: check, input: orders, condition: id > 0",
    "name: late, type: check, input: early, condition: id > 1",
    "name: aside, type: check, input: orders, unique: [id]",
    target("always", "early"),
    target("sometimes", "late"),
  ];
  const checks = (...outputs: string[]) =>
    programOf({ orders }, flow, { outputs }).statements.flatMap(({ kind, node }) =>
      kind === "check" ? [node] : [],
    );

  test("a check runs with the targets that it leads to, or always if there is none", () => {
    expect(checks("always", "sometimes").toSorted()).toEqual(["aside", "early", "late"]);
    expect(checks("always").toSorted()).toEqual(["aside", "early"]);
    expect(checks()).toEqual(["aside"]);
  });

  test("a preview runs no check", () => expect(checks("late")).toEqual([]));

  test("an unknown output is a problem", () => {
    expect(compileFlow({ orders }, flow, { outputs: ["erly"] }).problems).toMatchObject([
      { hint: "Did you mean early?" },
    ]);
  });

  test("an overflowing sum is traced to its operator and column", () => {
    const totals =
      "name: totals, type: aggregate, input: orders, columns: [{ name: total, expression: SUM(amount) }]";
    const { explainFailure } = programOf({ orders }, [totals, target("out", "totals")]);
    expect(explainFailure("Out of Range Error: Overflow in SUM")?.message).toContain(
      'column "total" of totals',
    );
    expect(explainFailure("IO Error: disk full")).toBeUndefined();
  });
});

describe("a half-built flow", () => {
  const flow = [
    "name: fine, type: shape, input: orders, rules: [{ keep: [id] }]",
    `name: broken, type: expression, input: orders, columns: [
      { name: a, expression: 1 + amont }, { name: b, expression: a + 1 }, { name: c, expression: UPER(status) }]`,
    "name: after, type: filter, input: broken, condition: a > b",
    "name: later, type: filter, input: after, condition: ROUND() > 1",
  ];

  test("gives the columns that can be worked out, and each problem once, in its place", () => {
    const { columns, problems } = compileFlow({ orders }, flow, EDITOR);
    expect([...columns.keys()]).toEqual(["orders", "fine"]);
    expect(columns.get("fine")).toEqual(columnsOf("id LONG"));
    expect(problems.map(({ at }) => at?.path?.join("."))).toEqual([
      "operators.2.columns.0.expression",
      "operators.2.columns.2.expression",
      "operators.4.condition",
    ]);
    expect(problems[0]).toMatchObject({
      hint: "Did you mean amount?",
      at: { operator: "broken", span: { start: 4, end: 9 } },
    });
  });

  test("can be previewed where it is whole", () => {
    const { program, problems } = compileFlow({ orders }, flow, { outputs: ["fine"] });
    expect(program?.statements).toHaveLength(1);
    expect(new Set(problems.map(({ severity }) => severity))).toEqual(new Set(["warning"]));
  });

  test("without facts, reports what does not depend on them", () => {
    const { problems } = compileFlow({ orders: undefined }, flow, EDITOR);
    expect(problems.map(({ at }) => at?.path?.join("."))).toEqual([
      "operators.2.columns.2.expression",
      "operators.4.condition",
    ]);
  });

  test("without facts, finds no fault in operators that have none", () => {
    const sound = [
      "type: join, left: a, right: b, condition: a.id = b.id AND a.day > b.since",
      "type: join, left: a, right: b, using: [id], how: full",
      "type: lookup, input: a, lookup: b, condition: a.id = b.id",
      "type: lookup, input: a, lookup: b, using: [id], onMany: last",
      `type: filter, input: a, condition: "address.city = 'x' AND YEAR(day) = 2020 AND day + 1 > DATE '2020-01-01' AND flag"`,
      `type: aggregate, input: a, groupBy: [k], columns: [{ name: n, expression: "k || FIRST(v)" }, { match: "x*", expression: "SUM(%MACRO_INPUT%)" }]`,
      'type: shape, input: a, rules: [{ match: v, cast: LONG }, { match: "*", expression: "TRIM(%MACRO_INPUT%)" }, { keep: [v] }]',
      "type: sort, input: a, by: [k desc, a.v]",
      "type: distinct, input: a, by: [k]",
      "type: minus, inputs: [a, b]",
      "type: pivot, input: a, groupBy: [k], on: m, values: [x], expression: SUM(v)",
      "type: pivot, input: a, on: m, expression: SUM(v)",
      "type: unpivot, input: a, match: [x, y]",
      "type: flatten, input: a, column: v",
      "type: check, input: a, unique: [k]",
      "type: assign, input: a, parameter: seen, expression: day",
    ].map((keys, index) => `name: op${index}, ${keys}`);
    const parameters = "[{ name: seen, type: DATE, default: 2020-01-01, inOut: max }]";
    expect(compileFlow({ a: undefined, b: undefined }, sound, { ...EDITOR, parameters }).problems).toEqual(
      [],
    );
  });

  test("a target's keys must be columns", () => {
    const { problems } = compileFlow({ orders }, [
      target("out", "orders", "keys: [idd]").replace("replace", "merge"),
    ]);
    expect(problems).toMatchObject([{ code: "unknown_column", hint: "Did you mean id?" }]);
  });
});

test("ruleMatches shows what each rule picks, and goes on after a broken one", () => {
  const rules = [
    { match: "amount", expression: "CAST(%MACRO_INPUT% AS STRING)" },
    { match: "/(/", exclude: true },
    { ofType: "STRING", case: "upper" as const },
    { keep: ["*u*"] },
  ];
  const results = ruleMatches(rules, columnsOf(orders), () => expect.unreachable());
  expect(results.map(({ matched }) => matched)).toEqual([
    ["amount"],
    [],
    ["status", "amount"],
    ["STATUS", "AMOUNT"],
  ]);
  expect(results.map(({ problems }) => problems.length)).toEqual([0, 1, 0, 0]);
  expect(results.at(-1)?.columns).toEqual(columnsOf("STATUS STRING; AMOUNT STRING"));
});
