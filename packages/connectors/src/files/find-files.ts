import { fail, LIMITS } from "@sluice/language";
import type { NamePattern } from "@sluice/parameters";
import { type FileEntry, type FileTree, folderOf, isHidden, NOTHING_CAPTURED } from "./file-tree";

export type MatchedFile = FileEntry & { readonly captured: ReadonlyMap<string, string> };

/**
 * The files under `top` that a pattern matches, in path order. Only folders that can match are listed.
 * A pattern that matches a folder with its final `/` takes every part file in it.
 */
export async function findFiles(tree: FileTree, top: string, pattern: NamePattern): Promise<MatchedFile[]> {
  const found = new Map<string, ReadonlyMap<string, string>>();
  const add = (path: string, captured: ReadonlyMap<string, string>): void => {
    if (found.set(top + path, captured.size > 0 ? captured : NOTHING_CAPTURED).size <= LIMITS.matchedFiles)
      return;
    fail({
      code: "limit",
      message: `${pattern.text} matches more than the limit of ${LIMITS.matchedFiles} files.`,
    });
  };

  async function takeParts(folder: string, captured: ReadonlyMap<string, string>): Promise<void> {
    const { folders, files } = await tree.list(top + folder, "", true);
    // Spark and Hive mark what is not data with _, as in _SUCCESS and _temporary.
    const isPart = (name: string): boolean =>
      !isHidden(name) && (!name.startsWith("_") || name.includes("="));
    for (const name of files.filter(isPart)) add(folder + name, captured);
    await Promise.all(folders.filter(isPart).map((name) => takeParts(`${folder}${name}/`, captured)));
  }

  async function search(folder: string): Promise<void> {
    const wholeFolder = pattern.text.endsWith("/") && pattern.match(folder);
    if (wholeFolder) return takeParts(folder, wholeFolder);
    const prefix = pattern.prefix.slice(folder.length);
    const { folders, files } = await tree.list(top + folder, prefix);
    const visible = (name: string): boolean => !isHidden(name) || isHidden(prefix);
    for (const name of files) {
      const captured = visible(name) && pattern.match(folder + name);
      if (captured) add(folder + name, captured);
    }
    const below = folders.filter(visible).map((name) => `${folder}${name}/`);
    await Promise.all(below.filter((each) => pattern.mayContain(each)).map(search));
  }

  if (pattern.exact === undefined) await search(folderOf(pattern.prefix));
  else {
    const captured = pattern.match(pattern.exact) ?? NOTHING_CAPTURED;
    if (pattern.exact.endsWith("/")) await takeParts(pattern.exact, captured);
    else add(pattern.exact, captured);
  }
  const files = await tree.describe([...found.keys()].toSorted());
  return files.map((file) => {
    // Named one by one, the fields take half the memory that spreading gives them.
    const { name, kind, bytes, modified, identity } = file;
    return { name, kind, bytes, modified, identity, captured: found.get(name)! };
  });
}
