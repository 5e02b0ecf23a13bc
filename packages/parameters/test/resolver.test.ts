import { escapeTemplate, formatProblem } from "@sluice/language";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  conflictProblem,
  type Declaration,
  type Explanation,
  explanationOf,
  resolve,
  runLayer,
  systemValues,
  textValue,
} from "../src";
import { frame, layer, lookupOf, moment, refusal, resolved, scope, usage } from "./scopes";

const entry = ({ parameters }: Explanation, name: string) => parameters.find((each) => each.name === name);
const said = ({ problems }: Explanation) => problems.map(formatProblem).join("\n");
const p: Declaration = { name: "p", default: "default" };
const environment = [
  { name: "env.root", value: "data", secret: false },
  { name: "env.TOKEN", secret: true },
];

describe("layers", () => {
  it("let the highest win in any order, and show the rest", () => {
    const order = ["flow", "task", "saved", "file", "plan", "schedule", "run"] as const;
    fc.assert(
      fc.property(fc.shuffledSubarray([...order]), (sources) => {
        const layers = sources.map((source) => layer(source, { p: source }));
        const { value, shadowed } = entry(resolved([{ ...p, inOut: "max" }], { layers }), "p")!;
        const strongestFirst = [...order.filter((source) => sources.includes(source)).reverse(), "default"];
        expect([value, ...shadowed.map((each) => each.value)]).toEqual(strongestFirst);
      }),
    );
  });

  it("carry any text under any name unchanged", () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom("$", "{", "}", "p") }),
    );
    fc.assert(
      fc.property(fc.constantFrom("p", "__proto__", "constructor"), text, (name, value) => {
        const written = resolved([{ name, default: escapeTemplate(value) }]);
        const sent = resolved([{ name, default: "x" }], { layers: [runLayer([[name, value]])] });
        expect(written.lookupFrom("f")(name).text).toBe(value);
        expect(entry(JSON.parse(JSON.stringify(explanationOf(sent))), name)?.value).toBe(value);
      }),
      { numRuns: 300 },
    );
  });

  it("pass over the source that overridableBy shuts out, and no other", () => {
    const target: Declaration = { name: "t", type: "ENTITY", default: "a", overridableBy: "file" };
    const layers = [layer("file", { t: "file" }), layer("plan", { t: "plan" })];
    expect(entry(resolved([target], { layers }), "t")).toMatchObject({
      value: "file",
      passedOver: [{ source: "plan" }],
    });
    expect(
      entry(resolved([{ ...target, overridableBy: "plan" }], { layers: layers.slice(0, 1) }), "t")?.value,
    ).toBe("a");
    expect(entry(resolved([target], { layers: [...layers, layer("run", { t: "run" })] }), "t")?.value).toBe(
      "run",
    );
  });

  it("refuse an unknown name for a run, and warn of a stored one", () => {
    const { problems } = resolved([{ name: "country", default: "" }], {
      layers: [layer("flow", { gone: "" }), layer("file", { other: "" }), layer("run", { contry: "" })],
    });
    expect(problems.map(({ severity, hint }) => [severity, hint])).toEqual([
      ["warning", undefined],
      [undefined, "Did you mean country?"],
    ]);
  });

  it("leave a value pending, with all that depends on it", () => {
    const result = resolved([p, { name: "q", default: "${p}!" }], {
      layers: [layer("plan", { p: undefined })],
    });
    expect(result.parameters.map(({ state }) => state)).toEqual(["pending", "pending"]);
    expect(result.problems).toEqual([]);
    expect(refusal(() => result.lookupFrom("f")("q"))).toContain("not known until");
  });
});

describe("frames", () => {
  const output = frame("out", [{ name: "p", default: "own" }], {
    owner: { scope: "output", document: "flow/f", operator: "out" },
    sees: ["f"],
  });

  it("each keep their default, which is a conflict until an override settles it", () => {
    const frames = [frame("f", [p]), output];
    const apart = resolved([], { frames });
    expect(["f", "out"].map((id) => apart.lookupFrom(id)("p").text)).toEqual(["default", "own"]);
    expect(conflictProblem(apart.conflicts[0]!).message).toContain(
      '"default" in flow f, "own" in output out of flow f',
    );
    const settled = resolved([], { frames, layers: [layer("run", { p: "one" })] });
    expect(settled.conflicts).toEqual([]);
    expect(settled.parameters).toMatchObject([
      { value: "one", shadowed: [{ value: "default" }, { value: "own" }] },
    ]);
  });

  it("compare typed values, and need an override to suit each type", () => {
    const frames = [
      frame("f", [{ name: "n", type: "DECIMAL", scale: 1, default: "1" }]),
      frame("g", [{ name: "n", type: "DECIMAL", scale: 2, default: "1" }]),
    ];
    expect(resolved([], { frames }).conflicts).toEqual([]);
    expect(said(resolved([], { frames, layers: [layer("run", { n: "1.25" })] }))).toContain("rounded");
    const mixed = [...frames, frame("h", [{ name: "n", default: "x" }])];
    expect(resolved([], { frames: mixed, layers: [layer("run", { n: "1.50" })] }).conflicts).toEqual([]);
  });

  it("inherit through references, where nearer flows win and overrides stay with their flow", () => {
    const far = layer("upstream", { p: "far", "env.root": "${p}" }, { frame: "up" });
    const near = layer("upstream", { p: "${own}" }, { frame: "mid" });
    const frames = [
      frame("f", [], { sees: ["mid"] }),
      frame("mid", [{ name: "own", default: "near" }], { sees: ["up"], inherited: true, layers: [near] }),
      frame("up", [p], { inherited: true, layers: [far, near] }),
    ];
    const result = resolved([], {
      frames,
      environment,
      uses: [usage("env.root"), usage("env.root", "location", "up")],
    });
    expect(result.lookupFrom("f")("p").text).toBe("near");
    expect(entry(result, "p")).toMatchObject({
      source: "upstream",
      owners: [{ inherited: true }],
      inLocation: true,
    });
    expect(["f", "up"].map((id) => result.lookupFrom(id)("env.root").text)).toEqual(["data", "near"]);
    expect(result.conflicts.map(({ name }) => name)).toEqual(["env.root"]);
  });

  it("let a flow's override of a dataset's parameter refer to the flow's own", () => {
    const dataset = frame("d", [{ name: "dir", default: "x" }], { owner: { scope: "dataset" } });
    const result = resolved([], {
      frames: [frame("f", [p]), dataset],
      layers: [layer("flow", { dir: "${p}/in" })],
    });
    expect(result.lookupFrom("d")("dir").text).toBe("default/in");
    expect(refusal(() => result.lookupFrom("d")("p"))).toContain("No parameter is named p");
  });

  it("name a plan's parameters plan.NAME", () => {
    const result = resolved([], {
      frames: [frame("f", [p], { owner: { scope: "plan" } })],
      layers: [layer("run", { p: "run" })],
      given: [{ name: "steps.a.rows" }],
      uses: [usage("plan.p"), usage("steps.a.rows"), usage("p")],
    });
    expect(entry(result, "plan.p")?.value).toBe("run");
    expect(result.problems).toMatchObject([{ hint: "Did you mean plan.p?" }]);
  });

  it("give a step's overrides names that the flow cannot see", () => {
    const given = [{ name: "plan.region", value: textValue("EU") }];
    const result = resolved([p], {
      layers: [layer("plan", { p: "P_${plan.region}" }, { given })],
      uses: [usage("plan.region")],
    });
    expect(entry(result, "p")?.value).toBe("P_EU");
    expect(result.problems).toMatchObject([{ code: "unknown_parameter" }]);
  });

  it("refuse a name that is declared twice", () => {
    expect(resolved([p, p]).problems).toMatchObject([
      { code: "duplicate_parameter", at: { path: ["parameters", 1, "name"] } },
    ]);
  });
});

describe("references in values", () => {
  const chain = (length: number, link: (next: string) => Partial<Declaration>, end = "x"): Declaration[] =>
    Array.from({ length: length + 1 }, (_, index) => ({
      name: `p${index}`,
      ...link(`\${p${index + 1}}`),
      ...(index === length && { default: end }),
    }));

  it("are expanded in documents only", () => {
    const declarations = [p, { name: "dir", default: "${p}/in" }];
    expect(lookupOf(declarations, { p: "live" })("dir").text).toBe("live/in");
    expect(lookupOf(declarations, { dir: "${p}" })("dir").text).toBe("${p}");
  });

  it("spell out a cycle once", () => {
    const result = resolved([
      { name: "hen", default: "${egg}" },
      { name: "egg", default: "${hen}" },
    ]);
    expect(result.problems).toHaveLength(1);
    expect(refusal(() => result.lookupFrom("f")("hen"))).toContain("hen → egg → hen");
  });

  it("nest up to the limit, in whichever order they are declared", () => {
    for (const order of ["slice", "toReversed"] as const) {
      const deep = (length: number) => resolved(chain(length, (next) => ({ default: next }))[order]());
      expect(said(deep(200))).toBe("");
      expect(said(deep(201))).toContain("limit of 200");
      expect(said(deep(5000))).toContain("limit of 200");
    }
  });

  it.each(["STRING", "SQL", "ENTITY", "CONDITION"] as const)("cannot double a %s past the limit", (type) => {
    expect(said(resolved(chain(60, (next) => ({ type, default: `${next} OR ${next}` }))))).toContain(
      "limit of 1 MB",
    );
  });

  it("pass times as times, and text by its format", () => {
    const lookup = lookupOf([
      { name: "at", type: "TIMESTAMP", default: "now", format: "yyyyMMdd" },
      { name: "day", type: "DATE", default: "${at} - 1 day", timezone: "Pacific/Auckland" },
      { name: "since", type: "DATE_RANGE", default: "${day}.." },
      { name: "file", default: "a_${at}" },
    ]);
    expect(["day", "since", "file"].map((name) => lookup(name).text)).toEqual([
      "2024-03-15",
      "2024-03-15..",
      "a_20240315",
    ]);
  });

  it("stay data in a pattern, a condition and an entity", () => {
    const declarations: Declaration[] = [
      p,
      { name: "regex", type: "PATTERN", default: "/^${p}$/" },
      { name: "plain", type: "PATTERN", default: "${p}" },
      { name: "keep", type: "CONDITION", default: "name = $p" },
      { name: "object", type: "ENTITY", default: "${p}" },
    ];
    const lookup = lookupOf(declarations, { p: "/.*/" });
    expect(lookup("regex").text).toBe("/^/\\.\\*/$/");
    expect(lookup("plain").text).toBe("//\\.\\*//");
    expect(lookup("keep").text).toBe("name = $p");
    expect(lookup("keep").references?.get("p")?.text).toBe("/.*/");
    expect(refusal(() => lookupOf(declarations, { p: "sql: SELECT 1" })("object"))).toContain(
      "would become a query",
    );
  });

  it("are not followed in a condition from outside, unless it is one of the choices", () => {
    const keep: Declaration = { name: "keep", type: "CONDITION", default: "true" };
    expect(refusal(() => lookupOf([p, keep], { keep: "a = $p" })("keep"))).toContain(
      "only values written in documents",
    );
    expect(lookupOf([p, keep], { keep: "a = '${p}'" })("keep").references?.get("p")?.text).toBe("${p}");
    const selector = { ...keep, choices: ["true", "a = $p"] };
    expect(lookupOf([p, selector], { keep: "a = $p" })("keep").references?.get("p")?.text).toBe("default");
  });

  it("give the same values after a rename", () => {
    const references = fc.array(fc.array(fc.nat(5), { maxLength: 3 }), { minLength: 6, maxLength: 6 });
    const names = fc.shuffledSubarray(["a", "A", "a_", "__proto__", "env", "SYS", "toString"], {
      minLength: 6,
    });
    fc.assert(
      fc.property(references, names, names, (links, before, after) => {
        const outcome = (named: string[]) =>
          resolved(
            links.map((targets, index) => ({
              name: named[index]!,
              default: `${index}${targets.map((to) => `\${${named[to]}}`).join("")}`,
            })),
          ).parameters.map(({ value, state }) => [value, state]);
        expect(outcome(after)).toEqual(outcome(before));
      }),
    );
  });
});

describe("secrets and system parameters", () => {
  it("keep a secret out of uses, values and overrides", () => {
    expect(said(resolved([], { environment, uses: [usage("env.TOKEN")] }))).toContain(
      "env.TOKEN is a secret",
    );
    expect(said(resolved([{ name: "q", default: "${env.TOKEN}" }], { environment }))).toContain(
      "is a secret",
    );
    const overridden = resolved([], { environment, layers: [layer("run", { "env.TOKEN": "hunter2" })] });
    expect(said(overridden)).toContain("cannot be overridden");
    expect(JSON.stringify(overridden)).not.toContain("hunter2");
    expect(refusal(() => overridden.lookupFrom("f")("env.TOKEN"))).toContain("is a secret");
  });

  it("are read-only, typed, and pending until the run starts", () => {
    const uses = [usage("SYS.RETRY_ATTEMPT"), usage("SYS.TASK_SCHEDULE_TRIGGER_TIME")];
    expect(resolved([], { uses }).parameters.map(({ state }) => state)).toEqual(["pending", "pending"]);
    const system = systemValues({ startTime: moment.referenceTime, runKey: "k", runName: "n" });
    const result = resolve(scope([], { uses, layers: [layer("run", { "SYS.RETRY_ATTEMPT": "3" })] }), {
      ...moment,
      system,
    });
    expect(result.lookupFrom("f")("SYS.RETRY_ATTEMPT")).toMatchObject({ type: "INTEGER", text: "0" });
    expect(result.lookupFrom("f")("SYS.TASK_SCHEDULE_TRIGGER_TIME")).toMatchObject({
      type: "TIMESTAMP",
      text: null,
    });
    expect(result.problems).toMatchObject([{ code: "read_only" }]);
  });
});

describe("names that only a file declares", () => {
  const generic = (...layers: ReturnType<typeof layer>[]) =>
    resolved([], { fileParameters: true, uses: [usage("Who", "sql")], layers });

  it("wait for the file, and only a file sets them", () => {
    expect(generic()).toMatchObject({ problems: [], parameters: [{ state: "pending", source: "file" }] });
    expect(generic(layer("file", { Who: "Ng" })).lookupFrom("f")("Who").text).toBe("Ng");
    expect(said(generic(layer("file", { Who: "Ng" }), layer("run", { Who: "x" })))).toContain(
      "only another file",
    );
    expect(said(generic(layer("file", { Else: "Ng" })))).toContain("No parameter is named Who");
  });

  it("are for custom SQL alone", () => {
    expect(said(resolved([], { fileParameters: true, uses: [usage("Who")] }))).toContain(
      "No parameter is named Who",
    );
  });
});
