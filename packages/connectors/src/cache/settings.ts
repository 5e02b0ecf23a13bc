import { statSync } from "node:fs";
import type { Session } from "../connector";
import type { LocalFile } from "../files/read/layout";
import { CacheFolder } from "./cache-folder";

/** Less than this is read about as fast as its copy. */
const LEAST_BYTES = 1024 * 1024;
/** Two writes within one tick of the file system's clock leave the same times. */
const TICK_MS = { fine: 20, wholeSeconds: 2000 };

export interface CacheSettings {
  /** A project's or a workspace's own. */
  readonly directory: string;
  /** The read of a file that stores its copy. The default is the second. */
  readonly fill?: "first" | "second" | "never";
}

export interface Cache {
  readonly folder: CacheFolder;
  readonly fill: NonNullable<CacheSettings["fill"]>;
  readonly leastBytes: number;
}

/** The cache, if it is on. */
export function cacheOf({ cache }: Session): Cache | undefined {
  const mode = process.env.SLUICE_CACHE;
  if (!cache || mode === "off") return undefined;
  const always = mode === "always";
  const fill = cache.fill ?? (always ? "first" : "second");
  return { folder: new CacheFolder(cache.directory), fill, leastBytes: always ? 0 : LEAST_BYTES };
}

/** The cache for a source of these files, if they are worth it. */
export function cacheFor(session: Session, files: readonly Pick<LocalFile, "bytes">[]): Cache | undefined {
  const cache = cacheOf(session);
  return cache && files.reduce((sum, { bytes }) => sum + bytes, 0) >= cache.leastBytes ? cache : undefined;
}

/** Whether any further write to these files is sure to change their identity. Downloads have an ETag. */
export function areSettled(files: readonly LocalFile[], { scratch }: Session): boolean {
  return files.every(({ path }) => {
    if (path.startsWith(scratch)) return true;
    const changed = statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? Date.now();
    return Math.abs(Date.now() - changed) > (changed % 1000 === 0 ? TICK_MS.wholeSeconds : TICK_MS.fine);
  });
}
