import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  assignableParameters,
  assignParameter,
  checkWorkspace,
  deleteParameters,
  documentsAffectedBy,
  explainLaunch,
  exportFlow,
  findDocument,
  flowOf,
  importFlow,
  locateSource,
  parseYaml,
  previewImport,
  removeParameter,
  renameDocument,
  renameOperator,
  renameParameter,
  renameStep,
  resolveLaunch,
  suggestParameter,
  tickLaunch,
  toYaml,
  whereDocumentUsed,
  whereUsed,
  withDocuments,
  workspaceParameters,
} from "../src";
import { flow, launchOf, NOON, refusalOf, thrownBy, workspaceOf } from "./support";

const workspace = workspaceOf(
  "{ kind: environment, values: { landing: in } }",
  `{ kind: dataset, name: d, asset: files, entity: "\${env.landing}/\${day}.csv", capture: [day], parameters: [{ name: day, type: DATE_RANGE, default: all }] }`,
  flow("up", {
    keys: `parameters: [{ name: region, default: EU }, { name: keep, type: CONDITION, default: "kept.r = $region" }], overrides: { day: 2024-01-01.. }`,
    from: "dataset: d",
    where: "kept.r = $region AND '$region' <> '${region}' AND $keep",
    to: 'entity: "${region}.csv", mode: replace, parameters: [{ name: region, default: EU }]',
  }),
  flow("down", { from: "flow: up, operator: kept", where: "r = $region", keys: "overrides: { region: US }" }),
  '{ kind: task, name: t, type: flow, flow: up, values: { region: "${env.landing}" } }',
  `{ kind: plan, name: p, parameters: [{ name: region, default: P }], steps: [{ name: a, task: t, overrides: { region: "\${plan.region}" } },
    { name: b, flow: down, after: [a], when: "\${steps.a.rows} > 0" }] }`,
  "{ kind: schedule, name: s, run: p, cron: 0 0 * * *, overrides: { b.region: S, region: Q, env.landing: x } }",
);
const region = { document: "flow/up", name: "region" };
const flowIn = (edit, name) => findDocument(edit.workspace, "flow", name);
const placesOf = (usages) => usages.map(({ at }) => `${at.document} ${at.path.join(".")}`);

describe("where a parameter is used", () => {
  it("follows scopes, not spelling", () => {
    expect(placesOf(whereUsed(workspace, { ...region, operator: "out" }))).toEqual([
      "flow/up operators.2.entity",
      "task/t values.region",
      "plan/p steps.0.overrides.region",
    ]);
    expect(placesOf(whereUsed(workspace, region))).toEqual(
      expect.arrayContaining(["flow/down operators.1.condition", "schedule/s overrides.b.region"]),
    );
    expect(documentsAffectedBy(workspace, "env.landing").toSorted()).toEqual([
      "dataset/d",
      "flow/down",
      "flow/up",
      "plan/p",
      "schedule/s",
      "task/t",
    ]);
  });

  it("lists the workspace's parameters", () => {
    const listed = workspaceParameters(workspace).map(
      ({ scope, id, uses, overrides }) => `${scope} ${id.name} ${uses.length} ${overrides.length}`,
    );
    expect(listed).toEqual([
      "environment env.landing 2 1",
      "dataset day 2 1",
      "flow region 4 4",
      "flow keep 1 0",
      "output region 1 2",
      "plan region 1 1",
    ]);
  });
});

describe("renaming", () => {
  const results = (from) =>
    [
      ...["up", "down", "t", "p"].map((name) => launchOf(from, name)),
      tickLaunch(from, findDocument(from, "schedule", "s"), NOON),
    ].map((launch) => {
      const { parameters, problems } = explainLaunch(launch);
      const values = parameters
        .filter(({ declaration }) => declaration.type !== "CONDITION")
        .flatMap(({ step, value, usedIn }) =>
          usedIn.map((at) => `${step} ${at.document} ${at.operator} ${at.path[0]} ${value}`),
        );
      return { values: values.toSorted(), problems };
    });

  it("changes no value at any place of use", () => {
    expect(checkWorkspace(workspace)).toEqual([]);
    const name = fc.oneof(fc.constantFrom("__proto__", "constructor"), fc.stringMatching(/^[A-Z_]\w{0,5}$/));
    fc.assert(
      fc.property(fc.constantFrom(...workspaceParameters(workspace)), name, ({ id }, to) => {
        const edit = renameParameter(workspace, id, to);
        expect(checkWorkspace(edit.workspace)).toEqual([]);
        expect(results(edit.workspace)).toEqual(results(workspace));
      }),
    );
  });

  it("previews each change, and leaves text that is no reference alone", () => {
    const { changes } = renameParameter(workspace, region, "area");
    expect(changes.map(({ after }) => after)).toEqual(
      expect.arrayContaining([
        "kept.r = $area AND '$region' <> '${area}' AND $keep",
        "kept.r = $area",
        "region, area",
        "b.area",
      ]),
    );
  });

  it("keeps a captured column's name", () => {
    const { workspace: after } = renameParameter(workspace, { document: "dataset/d", name: "day" }, "period");
    const [node] = flowOf(after, "up").graph.nodes;
    const { capture, entity } = locateSource(
      after,
      node,
      resolveLaunch(launchOf(after, "up")).lookupFrom(node.frame),
    );
    expect([capture[0].name, entity.match("in/2024-01-02.csv").get("day")]).toEqual(["day", "2024-01-02"]);
    expect(renameParameter(after, { document: "dataset/d", name: "period" }, "day").workspace).toEqual(
      workspace,
    );
  });

  it("refuses a name that a run already has", () => {
    expect(thrownBy(() => renameParameter(workspace, region, "day"))).toMatch(
      /already has a parameter named day/,
    );
    expect(thrownBy(() => renameParameter(workspace, region, "a b"))).toMatch(/cannot be a name/);
  });

  it("carries an operator's name into inputs, qualifiers and references", () => {
    const joined = workspaceOf(
      flow("a", { where: "kept.x = 1" }).replace("input: in", "input: in, description: kept"),
      flow("b", { from: "flow: a, operator: kept" }),
      `{ kind: flow, name: c, operators: [{ name: s, type: source, flow: a, operator: kept }, { name: o, type: sort, input: s, by: [s.KEPT.x desc, kept] }] }`,
    );
    const edit = renameOperator(joined, "a", "kept", "end");
    expect(edit.changes.map(({ after }) => after).toSorted()).toEqual([
      '"end".x = 1',
      "end",
      "end",
      "end",
      "end",
      's."end".x desc',
    ]);
    expect(checkWorkspace(edit.workspace)).toEqual([]);
  });

  it("carries a step's and a document's name everywhere", () => {
    expect(renameStep(workspace, "p", "a", "z").changes.map(({ after }) => after)).toEqual([
      "z",
      "z",
      "${steps.z.rows} > 0",
    ]);
    expect(renameStep(workspace, "p", "b", "z").changes.map(({ after }) => after)).toEqual(["z", "z.region"]);
    for (const document of workspace.documents)
      expect(checkWorkspace(renameDocument(workspace, document, "other").workspace)).toEqual([]);
    expect(
      whereDocumentUsed(workspace, { kind: "flow", name: "up" }).map(({ document }) => document),
    ).toEqual(["flow/down", "task/t"]);
    expect(thrownBy(() => renameDocument(workspace, { kind: "flow", name: "up" }, "p"))).toMatch(/taken/);
  });
});

describe("binding", () => {
  const entity = ["operators", 0, "entity"];

  it.each(["entity: in.csv", "sql: SELECT 1"])(
    "assigns a new parameter to %s, and gives the value back",
    (keys) => {
      const before = workspaceOf(flow("f", { from: `asset: files, ${keys}` }));
      const original = findDocument(before, "flow", "f");
      const assigned = assignParameter(before, original, entity, suggestParameter(before, original, entity));
      const bound = flowIn(assigned, "f");
      expect(bound.operators[0].entity).toBe("${in_entity}");
      expect(checkWorkspace(assigned.workspace)).toEqual([]);
      expect(
        assignableParameters(assigned.workspace, bound, ["operators", 2, "entity"]).map(({ name }) => name),
      ).toEqual(["in_entity"]);
      expect(flowIn(removeParameter(assigned.workspace, bound, entity), "f")).toEqual({
        ...original,
        parameters: bound.parameters,
      });
      expect(
        flowIn(deleteParameters(assigned.workspace, [{ document: "flow/f", name: "in_entity" }]), "f"),
      ).toEqual(original);
    },
  );

  it("refuses a parameter of another type, and an entity with references inside", () => {
    const up = findDocument(workspace, "flow", "up");
    expect(thrownBy(() => assignParameter(workspace, up, ["operators", 2, "asset"], "region"))).toMatch(
      /not a parameter of type ASSET/,
    );
    expect(thrownBy(() => assignParameter(workspace, up, ["operators", 2, "entity"], "e"))).toMatch(
      /inside its name/,
    );
  });

  it("breaks references in text visibly, until the parameter is declared again", () => {
    const deletion = deleteParameters(workspace, [region]);
    expect(placesOf(deletion.broken)).toContain("flow/down operators.1.condition");
    expect(placesOf(deletion.orphaned)).toEqual([
      "flow/down overrides.region",
      "schedule/s overrides.b.region",
    ]);
    expect(refusalOf(launchOf(deletion.workspace, "down"))).toMatch(/No parameter is named region/);
    const broken = flowIn(deletion, "up");
    expect(
      checkWorkspace(
        withDocuments(deletion.workspace, [
          { ...broken, parameters: [...broken.parameters, { name: "region", default: "EU" }] },
        ]),
      ),
    ).toEqual([]);
  });
});

describe("export and import", () => {
  const { documents } = parseYaml(toYaml(exportFlow(workspace, "down")));
  const other = workspaceOf(
    "{ kind: environment, values: { landings: x } }",
    "{ kind: asset, name: lake, type: folder, path: . }",
    flow("up"),
  );

  it("takes what the flow needs, and says what it expects", () => {
    const preview = previewImport(other, documents);
    expect(preview.documents.map(({ document, status }) => `${document.name} ${status}`)).toEqual([
      "down new",
      "up taken",
      "d new",
    ]);
    expect(preview.needs).toContainEqual({
      kind: "environment",
      name: "env.landing",
      exists: false,
      suggestion: "env.landings",
    });
  });

  it("maps names, and replaces nothing unasked", () => {
    expect(thrownBy(() => importFlow(other, documents))).toMatch(/already has a different flow named up/);
    const edit = importFlow(other, documents, {
      map: [
        { kind: "environment", name: "env.landing", to: "env.landings" },
        { kind: "asset", name: "files", to: "lake" },
      ],
      rename: [{ document: "flow/up", to: "up2" }],
    });
    expect(findDocument(edit.workspace, "dataset", "d")).toMatchObject({
      asset: "lake",
      entity: "${env.landings}/${day}.csv",
    });
    expect(flowIn(edit, "down").operators[0].flow).toBe("up2");
    expect([edit.warnings, checkWorkspace(edit.workspace)]).toEqual([[], []]);
  });
});
