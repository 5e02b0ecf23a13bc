import { expect, test } from "vitest";
import { onEachDatabase } from "../../db/test/databases";
import { apiOn, flow, refusal } from "./harness";

const text = (...names: string[]) => names.map((name) => ({ name, default: "a" }));
const reading = (name: string, entity: string, parameters: object[], more = {}) => {
  const [source, target] = flow(name).operators;
  const kept = { name: "kept", type: "filter", input: "rows", condition: "a = $word" };
  return {
    kind: "flow",
    name,
    parameters: [...parameters, ...text("word")],
    operators: [{ ...source, entity }, kept, { ...target, input: "kept", mode: "append" }],
    ...more,
  };
};
const plan = (name: string, parameters: object[], ...steps: object[]) => ({
  kind: "plan",
  name,
  parameters,
  steps,
});
const step = (overrides: object, more = {}) => ({ name: "s", flow: "f", overrides, ...more });

const DOCUMENTS: any[] = [
  { kind: "asset", name: "web", type: "http", url: "https://example.com" },
  { kind: "asset", name: "mail", type: "smtp", host: "example.com", from: "a@example.com" },
  { kind: "dataset", name: "d", asset: "files", entity: "${tenant}.csv", parameters: text("tenant") },
  reading("f", "${file}.csv", text("file")),
  reading("by_env", "${env.landing}.csv", []),
  reading("by_override", "${file}.csv", text("file", "other"), { overrides: { file: "${other}" } }),
  flow("by_dataset", { operators: [{ name: "rows", type: "source", dataset: "d" }, flow("").operators[1]] }),
  flow("downstream", {
    operators: [{ name: "rows", type: "source", flow: "f", operator: "kept" }, flow("").operators[1]],
  }),
  { kind: "task", name: "by_value", type: "flow", flow: "f", values: { file: "${word}" } },
  {
    kind: "task",
    name: "by_file",
    type: "flow",
    flow: "f",
    parameterFile: { asset: "files", name: "${word}.param" },
  },
  {
    kind: "task",
    name: "call",
    type: "http",
    asset: "web",
    method: "POST",
    path: "/${path}",
    body: "${word}",
    parameters: text("path", "word"),
  },
  {
    kind: "task",
    name: "send",
    type: "email",
    asset: "mail",
    to: ["${who}@example.com"],
    subject: "${word}",
    body: "b",
    parameters: text("who", "word"),
  },
  {
    kind: "task",
    name: "copy",
    type: "load",
    from: { asset: "files", entity: "${file}.csv" },
    to: { asset: "files", entity: "b.csv", mode: "replace" },
    parameters: text("file"),
  },
  plan("passes", text("p", "w"), step({ file: "${plan.p}", word: "${plan.w}" })),
  plan("nests", text("p", "w"), { name: "n", plan: "passes", overrides: { p: "${plan.p}", w: "${plan.w}" } }),
  plan("sweeps", text("p"), step({}, { forEach: { file: ["${plan.p}", "b"] } })),
  plan(
    "assigns",
    text("p", "q"),
    { name: "pick", assign: { q: "${plan.p}" } },
    step({ file: "${plan.q}" }, { after: ["pick"] }),
  ),
  plan(
    "reads_step",
    text("p", "q"),
    { name: "pick", assign: { q: "${plan.p}" } },
    step({ file: "${steps.pick.q}" }, { after: ["pick"] }),
  ),
  plan("by_default", [...text("p"), { name: "q", default: "${plan.p}" }], step({ file: "${plan.q}" })),
  plan("sets_env", text("p"), { name: "s", flow: "by_env", overrides: { "env.landing": "${plan.p}" } }),
  plan("passes_env", [], step({ file: "${env.landing}" })),
  plan("reaches_down", text("p"), { name: "n", plan: "passes", overrides: { "s.file": "${plan.p}" } }),
  { kind: "dataset", name: "listed", asset: "files", entity: "${env.landing}.csv" },
  plan("from_dataset", [], step({}, { forEach: { word: { dataset: "listed", column: "a" } } })),
  { kind: "task", name: "alarm", type: "flow", flow: "by_env" },
  { ...plan("alarms", [], step({})), onFailure: "alarm" },
  reading("selects", "${region}.csv", [{ name: "region", choices: ["a", "z"] }]),
  plan("chooses", text("p"), { name: "s", flow: "selects", overrides: { region: "${plan.p}" } }),
  plan("picks_file", text("p"), { name: "s", task: "by_file", parameterFile: { name: "${plan.p}" } }),
];

/** A target, the names in it that reach a location, and those that do not. */
const CASES: [string, string[], string[]][] = [
  ["by_env", ["env.landing"], ["word"]],
  ["by_override", ["file", "other"], ["word"]],
  ["by_dataset", ["tenant"], []],
  ["downstream", ["file"], ["word"]],
  ["by_value", ["word"], []],
  ["by_file", ["word"], []],
  ["call", ["path"], ["word"]],
  ["send", ["who"], ["word"]],
  ["copy", ["file"], []],
  ["passes", ["p", "plan.p", "s.file"], ["w", "s.word"]],
  ["nests", ["p", "n.p", "n.s.file"], ["w", "n.s.word"]],
  ["sweeps", ["p"], []],
  ["assigns", ["p"], []],
  ["reads_step", ["p"], []],
  ["by_default", ["p", "q"], []],
  ["sets_env", ["p"], []],
  ["passes_env", ["env.landing"], []],
  ["reaches_down", ["p"], []],
  ["from_dataset", ["env.landing"], []],
  ["alarms", ["env.landing"], []],
  ["chooses", [], ["p"]],
  ["picks_file", ["p"], []],
];

onEachDatabase("a runner", (current, shared) => {
  test.runIf(!shared)("reaches no location, however a value is passed on", async () => {
    const { admin, callerWith } = await apiOn(current()).newWorkspace();
    await admin.documents.saveMany({
      save: DOCUMENTS.map((document) => ({ document, expectedRevision: null })),
      environment: [{ name: "landing", value: "a" }],
      refuseProblems: true,
    });
    const { runs } = await callerWith("runner");
    const answer = (started: Promise<unknown>) =>
      started.then(
        () => "allowed",
        (error) => error.cause.problems[0].code,
      );
    for (const [target, guarded, free] of CASES) {
      for (const name of [...guarded, ...free]) {
        const expected = guarded.includes(name) ? "forbidden" : "allowed";
        const set = await answer(runs.start({ target, overrides: [{ name, value: "z" }] }));
        expect.soft(set, `${target} --set ${name}`).toBe(expected);
        if (expected === "allowed") continue;
        const swept = await answer(runs.start({ target, each: [{ name, values: ["a", "z"] }] }));
        expect.soft(swept, `${target} --each ${name}`).toBe(expected);
      }
    }
    await expect(runs.start({ target: "f", parameterFile: { text: "$$file=z" } })).rejects.toMatchObject(
      refusal("forbidden"),
    );
  });
});
