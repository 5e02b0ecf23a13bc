import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { exportEnvironmentZip, planImport, readEnvironmentZip } from "../src";

const FILE = "environment-parameters.json";
const plain = (name: string, value: string, description = "") => ({
  name: `env.${name}`,
  value,
  description,
  secret: false,
});
const secret = (name: string, value?: string) => ({
  name: `env.${name}`,
  value,
  description: "",
  secret: true,
});
const json = (parameters: unknown, version = 1) => strToU8(JSON.stringify({ version, parameters }));
const zipOf = (content: Uint8Array) => zipSync({ [FILE]: content });

describe("the ZIP", () => {
  it("carries any text unchanged", async () => {
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: "binary" }), fc.string(), async (value, description) => {
        const parameters = [plain("__proto__", value, description)];
        expect(await readEnvironmentZip(await exportEnvironmentZip(parameters))).toEqual(parameters);
      }),
      { numRuns: 50 },
    );
  });

  it("has the same bytes for the same content, and no secret's value", async () => {
    const zip = await exportEnvironmentZip([plain("b", "1"), secret("A", "hunter2")]);
    expect(zip).toEqual(await exportEnvironmentZip([secret("A"), plain("b", "1")]));
    expect(JSON.parse(new TextDecoder().decode(unzipSync(zip)[FILE]))).toEqual({
      version: 1,
      parameters: [{ name: "env.A", description: "", secret: true }, plain("b", "1")],
    });
  });

  it("reads after it was unpacked, edited and zipped again", async () => {
    const edited = new Uint8Array([0xef, 0xbb, 0xbf, ...json([{ name: "a", value: "1" }])]);
    const zip = zipSync({
      [`__MACOSX/x/${FILE}`]: strToU8("junk"),
      "x/.DS_Store": strToU8("junk"),
      [`x/${FILE}`]: edited,
    });
    expect(await readEnvironmentZip(zip)).toEqual([plain("a", "1")]);
  });

  it.each<[string, () => Uint8Array]>([
    ["not a ZIP", () => strToU8("hello")],
    ["not a ZIP", () => new Uint8Array()],
    ["damaged", () => zipOf(json([])).slice(0, -30)],
    ["has no environment-parameters.json", () => zipSync({ "other.txt": strToU8("x") })],
    ["more than once", () => zipSync({ [FILE]: json([]), [`old/${FILE}`]: json([]) })],
    ["not valid JSON", () => zipOf(strToU8("{"))],
    ["version 2", () => zipOf(json([], 2))],
    ["a list", () => zipOf(strToU8("null"))],
    ["value must be text", () => zipOf(json([{ name: "a", value: 1.1 }]))],
    ["secrte", () => zipOf(json([{ name: "a", value: "", secrte: true }]))],
    ["no value", () => zipOf(json([{ name: "a" }]))],
    ["twice", () => zipOf(json([plain("a", ""), { name: "a", value: "" }]))],
    ["cannot name", () => zipOf(json([plain("a b", "")]))],
    ["10,000", () => zipOf(json(Array.from({ length: 10_001 }, (_, index) => plain(`p${index}`, ""))))],
  ])("is refused: %s", async (reason, zip) => {
    await expect(readEnvironmentZip(zip())).rejects.toThrow(reason);
  });

  it("is refused when a changed bit leaves it readable", async () => {
    const zip = Buffer.from(zipSync({ [FILE]: json([plain("a", "1000")]) }, { level: 0 }));
    zip.write("9", zip.indexOf("1000"));
    await expect(readEnvironmentZip(zip)).rejects.toThrow("checksum");
  });

  it("is refused past the limit, also when it understates its size", async () => {
    const zip = Buffer.from(zipSync({ [FILE]: new Uint8Array(21 * 1024 * 1024) }, { level: 1 }));
    await expect(readEnvironmentZip(zip)).rejects.toThrow("20 MB");
    zip.writeUInt32LE(100, 22);
    zip.writeUInt32LE(100, zip.lastIndexOf("PK\x01\x02") + 24);
    await expect(readEnvironmentZip(zip)).rejects.toThrow("20 MB");
  });
});

describe("an import", () => {
  const existing = [
    plain("bucket", "prod"),
    plain("same", "1"),
    plain("new_name", "x", "Kept"),
    secret("TOKEN"),
  ];

  it("overwrites, maps, edits and drops", () => {
    const incoming = [
      plain("bucket", "dev"),
      plain("same", "1"),
      plain("old_name", "moved", "Old"),
      plain("debug", "on"),
      plain("extra", "1"),
    ];
    const { rows, changes } = planImport(incoming, existing, [
      { name: "old_name", mapTo: "new_name" },
      { name: "env.debug", drop: true },
      { name: "extra", value: "" },
    ]);
    expect(rows.map(({ status }) => status)).toEqual([
      "overwrites",
      "unchanged",
      "overwrites",
      "dropped",
      "new",
    ]);
    expect(rows[0]).toMatchObject({ oldValue: "prod", value: "dev" });
    expect(changes).toEqual([plain("bucket", "dev"), plain("new_name", "moved", "Kept"), plain("extra", "")]);
  });

  it("never blanks a value with a secret, shows one, or makes one plain", () => {
    expect(planImport([secret("TOKEN"), secret("bucket")], existing).changes).toEqual([]);
    expect(planImport([plain("TOKEN", "")], existing).changes).toEqual([]);
    const { rows, changes } = planImport([plain("TOKEN", "hunter2"), secret("NEW")], existing);
    expect(changes).toEqual([secret("TOKEN", "hunter2"), secret("NEW")]);
    expect(rows.map(({ needsValue }) => needsValue)).toEqual([false, true]);
    expect(JSON.stringify(rows)).not.toContain("hunter2");
  });

  it.each([
    [{ name: "a", mapTo: "bucket" }, "would both set"],
    [{ name: "a", mapTo: "gone" }, "does not exist"],
    [{ name: "gone", drop: true }, "has no env.gone"],
  ])("changes nothing with %j", (choice, reason) => {
    const { changes, problems } = planImport([plain("a", "1"), plain("bucket", "2")], existing, [choice]);
    expect(changes).toEqual([]);
    expect(problems[0]?.message).toContain(reason);
  });
});
