import type { Entry } from "@sluice/compiler";
import { type FileTree, isHidden } from "./file-tree";

const PAGE = 500;

/** One page of a folder, by name. Entries are named without the folder. */
export async function browseFiles(
  tree: FileTree,
  path: string,
  after = "",
): Promise<{ entries: Entry[]; more: boolean }> {
  const folder = path.replace(/(?<=[^/])$/, "/");
  const listing = await tree.list(folder);
  const folders = new Set(listing.folders);
  const names = [...new Set([...folders, ...listing.files])]
    .filter((name) => !isHidden(name) && name > after)
    .toSorted();
  const page = names.slice(0, PAGE);
  const files = await tree.describe(page.filter((name) => !folders.has(name)).map((name) => folder + name));
  const described = new Map(files.map((file) => [file.name.slice(folder.length), file]));
  const entries = page.flatMap((name): Entry[] => {
    const file = described.get(name);
    if (file) return [{ name, kind: "file", bytes: file.bytes, modified: file.modified }];
    return folders.has(name) ? [{ name, kind: "folder" }] : [];
  });
  return { entries, more: names.length > PAGE };
}
