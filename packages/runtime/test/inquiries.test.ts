import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answer } from "../src";
import { chain, project } from "./project";

const IN = { "in.csv": "id,at\n1,2024-01-01T10:00:00\n9007199254740993,\n" };

test("a preview gives every digit, runs no check and writes nothing", async () => {
  const p = project([chain("f", {}, [{ type: "check", condition: "id < 0" }])], IN);
  for (const output of ["op1", "op2"]) {
    expect(await answer("preview", { launch: p.launch("f"), output, rows: 10 }, p.host)).toMatchObject({
      rows: [
        ["1", "2024-01-01T10:00:00"],
        ["9007199254740993", null],
      ],
      sampled: false,
      more: false,
    });
  }
  expect(p.has("out.csv")).toBe(false);
});

test("a preview of a large source says that it is sampled", async () => {
  const p = project([chain("f", {})], { "in.csv": `n\n${"1\n".repeat(200_000)}` });
  const table = await answer("preview", { launch: p.launch("f"), output: "op0", rows: 2 }, p.host);
  expect(table).toMatchObject({ rows: [["1"], ["1"]], sampled: true, more: true });
});

test("facts cover the sources that can be read, and name those that cannot", async () => {
  const flow = chain("f", {});
  const missing = { name: "gone", type: "source", asset: "files", entity: "gone.csv" };
  const p = project([{ ...flow, operators: [missing, ...flow.operators] }], IN);
  const { facts, problems } = await answer("facts", { launch: p.launch("f") }, p.host);
  expect(facts.sources).toMatchObject([{ node: "op0", columns: [{ name: "id" }, { name: "at" }] }]);
  expect(problems).toMatchObject([{ at: { operator: "gone" } }]);
});

test("a rehearsal gives the files and the SQL, and writes nothing", async () => {
  const p = project([chain("f", {})], IN);
  const outcome = await answer("rehearse", { launch: p.launch("f") }, p.host);
  expect(outcome).toMatchObject({
    status: "succeeded",
    inputs: [{ matched: 1 }],
    outputs: [{ entity: "out.csv", published: false }],
  });
  expect(outcome.sql[0]?.text).toContain("SELECT");
  expect(p.has("out.csv")).toBe(false);
});

test("matches lists files with what they captured, and none is no error", async () => {
  const p = project([], { "d/2024-03-09.csv": "a\n", "d/2024-03-01.csv": "a\n" });
  const ask = (range: string) => {
    const parameters = [{ name: "day", type: "DATE_RANGE" as const, default: range }];
    const dataset = {
      kind: "dataset" as const,
      name: "d",
      asset: "files",
      entity: "d/${day}.csv",
      parameters,
    };
    return answer(
      "matches",
      { workspace: p.workspace, dataset, referenceTime: "2024-03-10T00:00:00Z" },
      p.host,
    );
  };
  expect(await ask("last 3 days")).toMatchObject({
    total: 1,
    entries: [{ name: "d/2024-03-09.csv", captured: [["day", "2024-03-09"]] }],
  });
  expect((await ask("today")).total).toBe(0);
});

test.each([
  ["d/[a] b.csv", "[a] b.csv"],
  ["d/parts/", "parts.csv"],
])("the output %s can be looked at and downloaded", async (entity, fileName) => {
  const p = project([chain("f", {}, [], { schema: "top", entity, format: "csv" })], IN);
  const question = { workspace: p.workspace, output: (await p.succeed("f")).outputs[0]! };
  expect(await answer("output", { ...question, rows: 1 }, p.host)).toMatchObject({
    rows: [["1", "2024-01-01T10:00:00"]],
    more: true,
  });
  const to = join(p.directory, "download");
  expect(await answer("download", { ...question, to }, p.host)).toEqual({ fileName });
  expect(readFileSync(to, "utf8")).toBe(IN["in.csv"]);
});

test("an asset can be tested and browsed, and a failure shows no secret", async () => {
  const hidden = { kind: "asset", name: "hidden", type: "folder", path: "${env.WHERE}" };
  const p = project([hidden, { kind: "environment", secrets: ["WHERE"] }], IN);
  const { workspace } = p;
  expect(await answer("test", { workspace, asset: "files" }, p.host)).toBeNull();
  expect((await answer("browse", { workspace, asset: "files" }, p.host)).entries).toContainEqual(
    expect.objectContaining({ name: "in.csv" }),
  );
  await expect(answer("test", { workspace, asset: "hidden" }, p.host)).rejects.toThrow(/SLUICE_SECRET_WHERE/);
  p.host.secrets.set("env.WHERE", "s3cr3t");
  await expect(answer("test", { workspace, asset: "hidden" }, p.host)).rejects.toThrow(/folder \*\*\* of/);
});

test("a preview infers types anew once its file has changed", async () => {
  const p = project([chain("f", {})], { "in.csv": "n\n1\n" });
  const typeNow = async () =>
    (await answer("preview", { launch: p.launch("f"), output: "op0", rows: 2 }, p.host)).columns[0]?.type
      .kind;
  expect([await typeNow(), await typeNow()]).toEqual(["LONG", "LONG"]);
  writeFileSync(join(p.host.baseDirectory, "in.csv"), "n\nx\n");
  expect(await typeNow()).toBe("STRING");
});

test("a preview of a wide source takes fewer rows, and says so", async () => {
  const line = (prefix: string) => `${Array.from({ length: 200 }, (_, index) => prefix + index).join(",")}\n`;
  const count = { type: "aggregate", columns: [{ name: "rows", expression: "COUNT(*)" }] };
  const p = project([chain("f", {}, [count])], { "in.csv": line("c") + line("v").repeat(2500) });
  const table = await answer("preview", { launch: p.launch("f"), output: "op1", rows: 2 }, p.host);
  expect(table).toMatchObject({ rows: [["2000"]], sampled: true });
});
