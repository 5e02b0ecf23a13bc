import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "@sluice/testing";
import { expect } from "vitest";
import { project } from "../project";

/** By default, enough lines that a source's types are guessed from the first of them. */
export function filler(line: (index: number) => string, count = 15_000): string {
  return Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
}

/** The text under each folder of out/, of its files in the order of their names, with a header only once. */
export function outputsOf(directory: string): Record<string, string> {
  const outputs: Record<string, string> = {};
  const entries = readdirSync(directory, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  for (const path of paths.sort()) {
    const name = path.slice(directory.length + 1).replace(/part-[^/]*(?=\.)/, "part");
    if (!name.startsWith("out/")) continue;
    const text = readFileSync(path, "utf8");
    const continues = name in outputs && /\.[ct]sv$/.test(name);
    outputs[name] = (outputs[name] ?? "") + (continues ? text.slice(text.indexOf("\n") + 1) : text);
  }
  return outputs;
}

/** Runs flows in turn on each engine, in a project of its own, and expects the same outcomes and outputs. */
export async function onBothEngines(
  documents: { name: string }[],
  files: Files,
  prepare?: (sluice: ReturnType<typeof project>) => Promise<unknown>,
) {
  async function on(engine: "duckdb" | "spark") {
    const sluice = project(documents, files);
    await prepare?.(sluice);
    let said = "";
    for (const { name } of documents)
      if (name !== "prepare") said += (await sluice.run(name, { engine })).said;
    return { said, outputs: outputsOf(sluice.directory), log: sluice.log(), sluice };
  }
  const [expected, found] = [await on("duckdb"), await on("spark")];
  expect(found.said, found.log).toBe(expected.said);
  expect(Object.keys(found.outputs)).toEqual(Object.keys(expected.outputs));
  for (const [name, text] of Object.entries(expected.outputs)) {
    const [lines, others] = [text.split("\n"), found.outputs[name]!.split("\n")];
    const differing = lines.flatMap((line, index) => (line === others[index] ? [] : [[line, others[index]]]));
    expect(differing.slice(0, 5), name).toEqual([]);
    expect(others.length, name).toBe(lines.length);
  }
  return found;
}
