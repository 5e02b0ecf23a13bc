import { describe, expect, it } from "vitest";
import {
  explainLaunch,
  expandFlow,
  flowOf,
  forEachMatch,
  inputsOf,
  locateSource,
  locateTarget,
  resolveLaunch,
  snapshotOf,
  targetsThatRun,
} from "../src";
import { checked, flow, launchOf, refusalOf, valuesOf, workspaceOf } from "./support";

const reads = (name) => `flow: ${name}, operator: kept`;
const region = "parameters: [{ name: region, default: EU }]";

function locations(workspace, target, set = {}, graph = flowOf(workspace, target).graph) {
  const { lookupFrom } = resolveLaunch(launchOf(workspace, target, set));
  const all = (type, locate) =>
    graph.nodes
      .filter((node) => node.operator.type === type)
      .map((node) => locate(workspace, node, lookupFrom(node.frame)));
  return { sources: () => all("source", locateSource), targets: () => all("target", locateTarget) };
}

describe("references between flows", () => {
  const workspace = workspaceOf(
    flow("up", { keys: `${region}, overrides: { region: US }`, where: "r = $region" }),
    flow("plain", { from: reads("up"), where: "r = $region" }),
    flow("mid", {
      from: reads("up"),
      keys: 'parameters: [{ name: own, default: APAC }], overrides: { region: "${own}" }',
    }),
    flow("low", { from: reads("mid") }),
  );

  it("computes what the operator reads, and none of the targets", () => {
    const { nodes } = flowOf(workspace, "plain").graph;
    expect(nodes.map(({ id, operator }) => [id, ...inputsOf(operator)].join(" < "))).toEqual([
      "in/in",
      "in/kept < in/in",
      "in < in/kept",
      "kept < in",
      "out < kept",
    ]);
  });

  it("inherits parameters, and the nearer flow's override wins", () => {
    expect(valuesOf(launchOf(workspace, "plain"))).toEqual(["region=US (upstream)"]);
    expect(valuesOf(launchOf(workspace, "low"))).toContain("region=APAC (upstream)");
    expect(valuesOf(launchOf(workspace, "low", { own: "X" }))).toContain("region=X (upstream)");
  });

  const ladder = (height, overridesOf) =>
    Array.from({ length: height }, (_, level) =>
      ["a", "b"].map(
        (side) => `{ kind: flow, name: ${side}${level + 1}, ${overridesOf(level, side)} operators: [
        { name: l, type: source, ${reads(level ? `a${level}` : "base")} }, { name: r, type: source, ${reads(level ? `b${level}` : "base")} },
        { name: kept, type: union, inputs: [l, r] }] }`,
      ),
    ).flat();

  it("expands a flow once however many ways lead to it", () => {
    const diamonds = workspaceOf(
      flow("base", { keys: region }),
      ...ladder(60, (_, side) => `overrides: { region: ${side} },`),
    );
    expect(flowOf(diamonds, "a60").graph.nodes.length).toBeLessThan(60 * 12);
  });

  it("keeps two ways apart when they give different values", () => {
    const [a, b] = ladder(1, (_, side) => `overrides: { region: ${side} },`);
    const both = workspaceOf(flow("base", { keys: region }), a, b, ladder(2, () => "")[2]);
    expect(explainLaunch(launchOf(both, "a2")).conflicts[0].values.map(({ value }) => value)).toEqual([
      "a",
      "b",
    ]);
  });

  it("refuses flows that multiply past the limit", () => {
    const parameters = `parameters: [${Array.from({ length: 30 }, (_, n) => `{ name: p${n}, default: x }`).join(", ")}]`;
    const exploding = workspaceOf(
      flow("base", { keys: parameters }),
      ...ladder(30, (level, side) => `overrides: { p${level}: ${side} },`),
    );
    expect(() => flowOf(exploding, "a30")).toThrow(/limit/);
  });

  it("orders a chain of 2,000 operators that is written backwards", () => {
    const chain = Array.from({ length: 1999 }, (_, n) => ({
      name: `o${n + 1}`,
      type: "distinct",
      input: `o${n}`,
    })).toReversed();
    const document = {
      kind: "flow",
      name: "f",
      operators: [...chain, { name: "o0", type: "source", asset: "files", entity: "a.csv" }],
    };
    expect(expandFlow(workspaceOf(), document).graph.nodes.map(({ id }) => id)).toEqual(
      Array.from({ length: 2000 }, (_, n) => `o${n}`),
    );
  });
});

describe("checks", () => {
  const operators = (list, keys = "") =>
    `{ kind: flow, name: f, ${keys} operators: [{ name: s, type: source, asset: files, entity: a.csv }, ${list}] }`;
  const seen =
    "parameters: [{ name: seen, type: DATETIME, default: 2000-01-01T00:00:00, inOut: max, lookback: 1 hour }],";
  const secret = "{ kind: environment, secrets: [S] }";

  it.each([
    [[operators("{ name: s, type: distinct, input: s }")], /Two operators are named s/],
    [[operators("{ name: d, type: distinct, input: ss }")], /no operator named ss.\n.*Did you mean s/],
    [
      [operators("{ name: a, type: distinct, input: b }, { name: b, type: distinct, input: a }")],
      /a → b → a/,
    ],
    [
      [
        operators(
          "{ name: x, type: split, input: s, branches: [{ name: big, condition: n }] }, { name: d, type: distinct, input: x }",
        ),
      ],
      /x.big or x.unmatched/,
    ],
    [[operators("{ name: j, type: join, left: s, right: s }")], /needs condition or using/],
    [
      [operators("{ name: j, type: check, input: s, condition: a, unique: [a] }")],
      /unique cannot be used together with condition/,
    ],
    [[operators("{ name: j, type: shape, input: s, rules: [{ match: a }] }")], /A rule needs/],
    [
      [operators("{ name: t, type: target, input: s, asset: files, entity: o.csv, mode: append }", seen)],
      /would append them twice/,
    ],
    [
      [operators("{ name: a, type: assign, input: s, parameter: region, expression: r }", `${region},`)],
      /not an in-out/,
    ],
    [[flow("f", { to: "entity: o.csv, mode: merge" })], /A merge needs keys/],
    [[flow("f", { to: "entity: o.csv, mode: append, keys: [a]" })], /keys belongs to the mode merge/],
    [[flow("f", { to: "entity: o.csv, mode: append, partitionBy: [a]" })], /folder of part files/],
    [[flow("f", { where: "a = = 1" })], /operator kept/],
    [
      [flow("f", { from: "asset: filez, entity: a" })],
      /^[^\n]*No asset is named filez.\n.*Did you mean files\?$/,
    ],
    [
      [flow("f", { from: "dataset: d, entity: a" }), "{ kind: dataset, name: d, asset: files, entity: a }"],
      /entity cannot be used together with dataset/,
    ],
    [
      [
        flow("f", { keys: region, from: "dataset: d" }),
        '{ kind: dataset, name: d, asset: files, entity: "${region}" }',
      ],
      /dataset d.*No parameter is named region/,
    ],
    [
      [flow("f", { keys: region, from: "asset: files, entity: a.csv, capture: [region]" })],
      /region is not in the entity/,
    ],
    [[flow("f", { keys: "overrides: { gone: 1 }" })], /^flow f: .*no parameter is named gone/],
    [[flow("f", { from: reads("g") }), flow("g", { from: reads("f") })], /f → g → f/],
    [[flow("f"), "{ kind: plan, name: f, steps: [] }"], /A plan is also named f/],
    [[secret, flow("f", { where: "a = ${env.S}" })], /env.S is a secret/],
    [[secret, flow("f", { keys: 'parameters: [{ name: p, default: "${env.S}" }]' })], /env.S is a secret/],
    [['{ kind: asset, name: a, type: folder, path: "${dir}" }'], /only to environment parameters/],
    [["{ kind: task, name: t, type: sql, asset: files, sql: SELECT 1 }"], /postgres or mysql/],
  ])("finds mistake %#", (documents, message) => {
    expect(checked(...documents)).toMatch(message);
  });

  it("passes a secret in a connection", () => {
    const asset = "{ kind: asset, name: db, type: postgres, host: h, database: d }";
    expect(
      checked(
        secret,
        asset,
        '{ kind: connection, name: c, asset: db, password: "${env.S}" }',
        flow("f", { from: "asset: db, entity: t" }),
      ),
    ).toBe("");
  });

  it("does not hold an upstream flow's target against the flow that reads it", () => {
    const reader = flow("down", { from: reads("up") });
    expect(
      refusalOf(launchOf(workspaceOf(flow("up", { to: "entity: o.csv, mode: merge" }), reader), "down")),
    ).toBe("");
    expect(refusalOf(launchOf(workspaceOf(flow("up", { where: "a = = 1" }), reader), "down"))).toMatch(
      /flow up/,
    );
  });

  it("does not hold one document's problems against another", () => {
    const workspace = workspaceOf(flow("good"), flow("bad", { from: "dataset: nope" }));
    expect(refusalOf(launchOf(workspace, "good"))).toBe("");
    expect(refusalOf(launchOf(workspace, "bad"))).toMatch(/No dataset is named nope/);
  });
});

describe("locations", () => {
  const systems = [
    "{ kind: asset, name: db, type: postgres, host: h, database: d }",
    "{ kind: asset, name: two, type: mysql, host: h }",
    ...["reader: db", "one: two", "other: two"].map(
      (each) => `{ kind: connection, name: ${each.replace(":", ", asset:")} }`,
    ),
  ];
  const keys = `parameters: [{ name: a, type: ASSET, default: files }, { name: c, type: CONNECTION, default: files },
    { name: s, type: SCHEMA, default: "" }, { name: e, type: ENTITY, default: "*.csv" }, { name: p, default: x }]`;
  const workspace = workspaceOf(
    ...systems,
    flow("by_asset", {
      keys,
      from: 'asset: "${a}", schema: "${s}", entity: "${e}"',
      to: 'entity: "out/${p}.csv", mode: create',
    }),
    flow("by_both", { keys, from: 'asset: "${a}", connection: "${c}", entity: t' }),
    flow("fixed", { from: "connection: reader, entity: t" }),
  );
  const sourceOf = (target, set) => locations(workspace, target, set).sources()[0];

  it("lets an asset imply its connection, and a connection its asset", () => {
    expect(sourceOf("by_asset", { a: "db" }).connection.name).toBe("reader");
    expect(sourceOf("fixed").asset.name).toBe("db");
    expect(sourceOf("by_both").asset.name).toBe("files");
  });

  it("takes a query as an entity", () => {
    expect(sourceOf("by_asset").entity.match("a.csv")).toBeDefined();
    expect(sourceOf("by_asset", { e: "sql: SELECT 1" }).sql).toEqual([{ kind: "code", text: "SELECT 1" }]);
  });

  it.each([
    ["by_asset", { a: "two" }, /several connections/],
    ["by_asset", { a: "dbb" }, /Did you mean db/],
    ["by_both", { c: "reader" }, /reader belongs to the asset db/],
    ["by_asset", { p: "../x" }, /\.\./],
    ["by_asset", { s: ".." }, /\.\./],
    ["by_asset", { e: "../*.csv" }, /\.\./],
  ])("refuses %s with %o before anything runs", (target, set, message) => {
    expect(refusalOf(launchOf(workspace, target, set))).toMatch(message);
  });

  it("snapshots what can be reached: every asset only if a parameter picks one", () => {
    const names = (target) =>
      snapshotOf(workspace, target)
        .documents.map(({ name }) => name)
        .toSorted();
    expect(names("fixed")).toEqual(["db", "files", "fixed", "reader"]);
    expect(names("by_asset")).toEqual(["by_asset", "db", "files", "one", "other", "reader", "two"]);
  });

  it("refuses two targets that replace one file, unless only one of them runs", () => {
    const twice = (when) =>
      workspaceOf(`{ kind: flow, name: f, operators: [{ name: s, type: source, asset: files, entity: a.csv },
        { name: a, type: target, input: s, asset: files, entity: d/o.csv, mode: replace },
        { name: b, type: target, input: s, asset: files, schema: d, entity: o.csv, mode: append, when: ${when} }] }`);
    expect(refusalOf(launchOf(twice("always"), "f"))).toMatch(/Both a and b write d\/o.csv/);
    expect(refusalOf(launchOf(twice("scheduled"), "f"))).toBe("");
    expect(targetsThatRun(flowOf(twice("scheduled"), "f").graph, { kind: "backfill" })).toHaveLength(2);
  });

  it.each([
    ["asset: files, schema: copy", ["a.csv", "sub/b[1].csv"]],
    ["asset: files, format: parquet", ["a.parquet", "sub/b[1].parquet"]],
    ["asset: db", ["a", "sub_b[1]"]],
  ])("loads every match to { %s }", (to, expected) => {
    const load = workspaceOf(
      ...systems,
      `{ kind: task, name: t, type: load, from: { asset: files, entity: "in/**.csv" }, to: { ${to}, mode: replace }, rules: [{ match: "*", case: lower }] }`,
    );
    expect(refusalOf(launchOf(load, "t"))).toBe("");
    const graph = forEachMatch(flowOf(load, "t").graph, locations(load, "t").sources()[0], [
      "in/a.csv",
      "in/sub/b[1].csv",
    ]);
    const each = locations(load, "t", {}, graph);
    expect(each.sources().map(({ entity }) => entity.exact)).toEqual(["in/a.csv", "in/sub/b[1].csv"]);
    expect(each.targets().map(({ entity }) => entity)).toEqual(expected);
  });
});
