import { chmodSync, mkdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@sluice/testing";
import { describe, expect, it } from "vitest";
import { connect } from "../src";
import { connectorContract } from "./contract";
import { folderWith } from "./folder-harness";
import { rowsOf } from "./harness";

const one = rowsOf({ id: "LONG" }, ["1"]);
const namesOf = (source) => source.entries.map(({ name }) => name);

connectorContract(folderWith, ".csv");

describe("listing", () => {
  it("matches in path order, and passes over hidden files", async () => {
    const names = ["d/b.csv", "d/a.csv", "d/.a.csv", "d/~$a.csv", "d/x/c.csv", "d/a.txt", "d/_SUCCESS"];
    const folder = await folderWith(Object.fromEntries(names.map((name) => [name, "id\n1\n"])));
    expect(namesOf(await folder.open("d/*.csv"))).toEqual(["d/a.csv", "d/b.csv"]);
    expect(namesOf(await folder.open("**/*.csv"))).toEqual(["d/a.csv", "d/b.csv", "d/x/c.csv"]);
    expect(namesOf(await folder.open("d/"))).toEqual(["d/a.csv", "d/a.txt", "d/b.csv", "d/x/c.csv"]);
    await expect(folder.open("e/*.csv")).rejects.toThrow("No file matches e/*.csv");
    expect(
      (await folder.connector.browse({ folder: "d", after: "a.txt" })).entries.map(
        ({ name, kind }) => `${kind} ${name}`,
      ),
    ).toEqual(["file b.csv", "folder x"]);
  });

  it("does not go round a link to a folder above", async () => {
    const folder = await folderWith({ "d/a.csv": "id\n1\n" });
    symlinkSync(folder.root, join(folder.root, "d/up"));
    expect(namesOf(await folder.open("**/*.csv"))).toEqual(["d/a.csv"]);
  });

  it("notices a file that changed after it was listed", async () => {
    const folder = await folderWith({ "a.csv": "id\n1\n" });
    const source = await folder.open("a.csv");
    writeFileSync(join(folder.root, "a.csv"), "id\n22\n");
    await expect(source.verifyUnchanged()).rejects.toThrow("a.csv changed");
  });
});

describe("confinement", () => {
  it("follows no link out of the asset", async () => {
    const folder = await folderWith();
    symlinkSync(scratchFolder({ "a.csv": "id\n1\n" }), join(folder.root, "out"));
    await expect(folder.open("out/a.csv")).rejects.toThrow("leads out of the asset");
    await expect(folder.open("*/*.csv")).rejects.toThrow("leads out of the asset");
    await expect(folder.write("out/b.csv", "replace", one)).rejects.toThrow("leads out of the asset");
  });

  it("writes nothing into a project's own state", async () => {
    const folder = await folderWith();
    await expect(folder.write(".sluice/a.json", "replace", one)).rejects.toThrow("Sluice's own state");
  });

  it("keeps to the allowed roots, and out of the server's data", async () => {
    const root = scratchFolder({ "data/key": "k", "data/mine/a.csv": "a" });
    const confinement = {
      baseDirectory: join(root, "data/mine"),
      allowedRoots: [root],
      privateRoot: join(root, "data"),
    };
    const open = (path) =>
      connect({ asset: { kind: "asset", name: "files", type: "folder", path } }, confinement);
    await expect(open(scratchFolder())).rejects.toThrow("outside what this server allows");
    await expect(open("..")).rejects.toThrow("outside what this server allows");
    await expect((await open(root)).fetch({ entity: "data/key" }, join(root, "copy"))).rejects.toThrow(
      "leads out",
    );
    expect((await (await open(".")).browse({})).entries).toHaveLength(1);
  });
});

describe("publishing", () => {
  it.each([
    ["a.csv", { "a.csv": "id\n0\n" }, "append", {}],
    ["p/", { "p/part-0.csv": "id\n0\n" }, "replace", { format: "csv" }],
  ])("shows nothing of %s until then, and happens once", async (entity, files, mode, more) => {
    const { connector, stage, read } = await folderWith(files);
    const receipt = await stage(entity, mode, one, more);
    expect([await connector.outcome(receipt), await read(entity)]).toEqual(["staged", [["0"]]]);
    await connector.publish(receipt);
    await connector.publish(receipt);
    await connector.discard(receipt);
    expect(await connector.outcome(receipt)).toBe("published");
    expect(await read(entity)).toEqual(mode === "append" ? [["0"], ["1"]] : [["1"]]);
  });

  it("leaves no trace when it is given up", async () => {
    const folder = await folderWith();
    const receipt = await folder.stage("new/deep/a.csv", "create", one);
    await folder.connector.discard(receipt);
    expect((await folder.connector.browse({})).entries).toEqual([]);
    expect([folder.names(), await folder.connector.outcome(receipt)]).toEqual([[], "unknown"]);
  });

  it("does not overwrite what another program wrote meanwhile", async () => {
    const folder = await folderWith({ "a.csv": "id\n0\n" });
    const receipt = await folder.stage("a.csv", "append", one);
    writeFileSync(join(folder.root, "a.csv"), "id\n0\n7\n");
    await expect(folder.connector.publish(receipt)).rejects.toThrow("Something else wrote a.csv");
    expect(folder.text("a.csv")).toBe("id\n0\n7\n");
  });

  it("keeps who may read the file, and refuses a folder in its place", async () => {
    const folder = await folderWith({ "a.csv": "old" });
    chmodSync(join(folder.root, "a.csv"), 0o600);
    await folder.write("a.csv", "replace", one);
    expect(statSync(join(folder.root, "a.csv")).mode & 0o777).toBe(0o600);
    mkdirSync(join(folder.root, "b.csv"));
    await expect(folder.write("b.csv", "replace", one)).rejects.toThrow("b.csv is a folder");
  });
});
