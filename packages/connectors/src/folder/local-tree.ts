import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { fail } from "@sluice/language";
import type { Confinement } from "../connector";
import type { FileEntry, FileTree, Listing } from "../files/file-tree";

function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Follows links as far as the path exists. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(realPath(dirname(path)), basename(path));
}

/** The path's own details, or those of what it links to. Undefined unless it is a file. */
export function fileAt(path: string, name = path, listed = false): FileEntry | undefined {
  const stats = (listed || existsSync(path)) && statSync(path, { throwIfNoEntry: false });
  if (!stats || !stats.isFile()) return undefined;
  const identity = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join(":");
  return { name, kind: "file", bytes: stats.size, modified: stats.mtime.toISOString(), identity };
}

/**
 * A folder asset. No path leaves it, by `..` or by a link.
 * The calls are synchronous because that lists many files several times faster, and a run has its process to itself.
 */
export class LocalTree implements FileTree {
  readonly root: string;
  private readonly asset: string;
  private readonly isPrivate: (path: string) => boolean;
  /** Files that a listing showed to be no links, so that their paths need no second look. */
  private readonly plainFiles = new Map<string, string>();

  constructor(asset: string, path: string, { baseDirectory, allowedRoots, privateRoot }: Confinement) {
    this.asset = asset;
    const base = realPath(resolve(baseDirectory));
    const hidden = privateRoot && realPath(resolve(privateRoot));
    this.isPrivate = (each) => Boolean(hidden && isInside(hidden, each) && !isInside(base, each));
    this.root = realPath(resolve(base, path));
    const allowed = allowedRoots?.some((each) => isInside(realPath(resolve(each)), this.root)) ?? true;
    if (!allowed || this.isPrivate(this.root)) {
      fail({
        code: "outside_roots",
        message: `The folder ${path} of the asset ${asset} is outside what this server allows.`,
        hint: "Use a relative path for the workspace's own storage, or have the folder added to SLUICE_ALLOWED_ROOTS.",
      });
    }
  }

  /** The real local path of a path in the asset. */
  locate(path: string): string {
    const known = this.plainFiles.get(path);
    if (known) return known;
    const real = realPath(resolve(this.root, path));
    if (isInside(this.root, real) && !this.isPrivate(real)) return real;
    return fail({ code: "outside_asset", message: `The path ${path} leads out of the asset ${this.asset}.` });
  }

  async list(folder: string): Promise<Listing> {
    const local = this.locate(folder);
    const listing = { folders: [] as string[], files: [] as string[] };
    if (!existsSync(local) || !lstatSync(local).isDirectory()) return listing;
    for (const entry of readdirSync(local, { withFileTypes: true })) {
      const path = local + sep + entry.name;
      const kind = entry.isSymbolicLink() && existsSync(path) ? statSync(path) : entry;
      if (entry.isFile()) this.plainFiles.set(folder + entry.name, path);
      if (kind.isFile()) listing.files.push(entry.name);
      else if (
        kind.isDirectory() &&
        !this.isPrivate(path) &&
        !this.loops(folder, entry.isSymbolicLink() && path)
      ) {
        listing.folders.push(entry.name);
      }
    }
    return listing;
  }

  /** Whether a link leads back to a folder on the way to it. */
  private loops(folder: string, link: string | false): boolean {
    if (!link) return false;
    const target = realPath(link);
    return folder
      .split("/")
      .some((_, depth, names) => isInside(target, this.locate(names.slice(0, depth).join("/"))));
  }

  async describe(paths: readonly string[]): Promise<FileEntry[]> {
    return paths.flatMap((path) => fileAt(this.locate(path), path, this.plainFiles.has(path)) ?? []);
  }

  async localise(files: readonly FileEntry[]): Promise<string[]> {
    return files.map(({ name }) => this.locate(name));
  }
}
