import { type FileEntry, type FileTree, isHidden } from "../file-tree";

/**
 * The part files in a folder and in its `column=value` folders. Whatever else lies there is not the target's.
 * Each run of a sweep may add a partition, so none looks into those that it leaves alone.
 */
export class StoredParts {
  readonly #tree: FileTree;
  readonly #top: string;
  readonly #extension: string;
  readonly #isPartitioned: boolean;

  constructor(tree: FileTree, top: string, extension: string, isPartitioned: boolean) {
    this.#tree = tree;
    this.#top = top;
    this.#extension = extension;
    this.#isPartitioned = isPartitioned;
  }

  async first(suits: (part: FileEntry) => boolean = () => true): Promise<FileEntry | undefined> {
    for await (const name of this.#walk(this.#top, () => true)) {
      const [part] = await this.#tree.describe([name]);
      if (part && suits(part)) return part;
    }
    return undefined;
  }

  /** The names of all that could hold rows of these partitions, given as folders. Without any, of all parts. */
  async overlapping(partitions: ReadonlySet<string>): Promise<string[]> {
    const onTheWay = new Set(
      [...partitions].flatMap((folder) =>
        [...folder.matchAll(/\//g)].map(({ index }) => folder.slice(0, index + 1)),
      ),
    );
    const withoutValue = (folder: string): string => folder.replace(/=[^/]*\/$/, "=");
    const columns = new Set([...onTheWay].map(withoutValue));
    const names: string[] = [];
    // Only another value of the same column is sure to hold other rows.
    const enters = (folder: string): boolean => onTheWay.has(folder) || !columns.has(withoutValue(folder));
    for await (const name of this.#walk(this.#top, enters)) names.push(name);
    return names;
  }

  async *#walk(folder: string, enters: (folder: string) => boolean): AsyncGenerator<string> {
    const { folders, files } = await this.#tree.list(folder, "", this.#isPartitioned && folder === this.#top);
    const isPart = (name: string): boolean =>
      !isHidden(name) && (name.startsWith("part-") || name.endsWith(`.${this.#extension}`));
    for (const name of files.filter(isPart).toSorted()) yield folder + name;
    for (const name of folders)
      if (name.includes("=") && enters(`${folder}${name}/`)) yield* this.#walk(`${folder}${name}/`, enters);
  }
}
