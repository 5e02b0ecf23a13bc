import type { Entry } from "@sluice/compiler";
import { fail } from "@sluice/language";
import type { LocalFile } from "./read/open-files";

/** A file in an asset, named by its path there. */
export interface FileEntry extends Entry {
  readonly kind: "file";
  readonly bytes: number;
  /** Changes whenever the file does. */
  readonly identity: string;
}

/** Shared, since a source may have a million files. */
export const NOTHING_CAPTURED: ReadonlyMap<string, string> = new Map();

export interface Listing {
  /** Names without the folder's. */
  readonly folders: readonly string[];
  readonly files: readonly string[];
}

/** What a folder and an object store have in common. Paths use `/`; a folder's is empty or ends in one. */
export interface FileTree {
  /** Where files must be downloaded: a preview takes only the first ones, up to about this size. */
  readonly previewBytes?: number;
  /**
   * What lies directly in a folder, or nothing if it is missing. Names that lack `prefix` may be left out.
   * `whole` says that all the folders below will be listed next.
   */
  list(folder: string, prefix?: string, whole?: boolean): Promise<Listing>;
  /** Where part files change one by one: runs a search, perhaps several times, so that it sees no half of a change. */
  atOneMoment?<T>(search: (tree: FileTree) => Promise<T>): Promise<T>;
  /** The files among these that exist, as they are now or were when listed. */
  describe(paths: readonly string[]): Promise<FileEntry[]>;
  /** Local paths that DuckDB can read, in the same order. */
  localise(files: readonly FileEntry[]): Promise<string[]>;
}

/** A path inside the asset, under the top folder that a schema names. */
export function underSchema(schema: string | undefined, path = ""): string {
  return schema ? `${schema.replace(/\/+$/, "")}/${path}` : path;
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** Dot files and Office's lock files are not data, and neither is what Sluice is staging. */
export function isHidden(name: string): boolean {
  return name.startsWith(".") || name.startsWith("~$");
}

export async function requireFile(
  tree: FileTree,
  asset: string,
  path: string,
  maxBytes = Infinity,
): Promise<FileEntry> {
  const [file] = await tree.describe([path]);
  if (!file) fail({ code: "no_match", message: `There is no file ${path} in the asset ${asset}.` });
  if (file.bytes > maxBytes) {
    fail({
      code: "limit",
      message: `${path} is larger than the limit of ${Math.round(maxBytes / 2 ** 20)} MB.`,
    });
  }
  return file;
}

export async function localFiles(
  tree: FileTree,
  files: readonly (FileEntry & Partial<Pick<LocalFile, "captured">>)[],
): Promise<LocalFile[]> {
  const paths = await tree.localise(files);
  return files.map(({ name, bytes, identity, captured = NOTHING_CAPTURED }, index) => {
    return { name, path: paths[index]!, bytes, identity, captured };
  });
}
