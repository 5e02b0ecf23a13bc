import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { scratchFolder } from "@sluice/testing";
import { harness } from "./harness";

export async function folderWith(files = {}) {
  const root = scratchFolder(files);
  const asset = { kind: "asset", name: "files", type: "folder", path: "." };
  return {
    ...(await harness({ asset }, { baseDirectory: root })),
    root,
    text: (name) => readFileSync(join(root, name), "utf8"),
    names: () =>
      readdirSync(root, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(root, join(entry.parentPath, entry.name)).replace(/part-[\w-]+/, "part"))
        .toSorted(),
  };
}
