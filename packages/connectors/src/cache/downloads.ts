import { rename } from "node:fs/promises";
import type { Session } from "../connector";
import type { FileEntry } from "../files/file-tree";
import { cacheKey } from "./cache-folder";
import { cacheFor } from "./settings";

/** The rest of the cache is left for the columnar copies that are made from them. */
const SHARE = 0.5;

export interface Download {
  readonly file: FileEntry;
  readonly path: string;
}

/**
 * Puts each object at its path, from the cache if that has it with the same ETag. `origin` tells the server and who
 * signs in, since one connection may be allowed to list what only another may read.
 */
export async function downloadOnce(
  downloads: readonly Download[],
  origin: unknown,
  session: Session,
  download: (file: FileEntry, to: string) => Promise<void>,
): Promise<void> {
  const cache = cacheFor(
    session,
    downloads.map(({ file }) => file),
  );
  let room = (cache?.folder.limitBytes ?? 0) * SHARE;
  let wrote = false;
  await Promise.all(
    downloads.map(async ({ file, path }) => {
      room -= file.bytes;
      if (!cache || !file.identity || room < 0) return download(file, path);
      const { folder, fill } = cache;
      const key = cacheKey(origin, file.name, file.bytes, file.identity);
      const kept = folder.borrow(key, "object", session.scratch);
      if (kept) return rename(kept, path);
      await download(file, path);
      if (fill === "never") return;
      wrote = true;
      if (fill === "first" || folder.has(key, "seen")) await folder.adopt(key, "object", path);
      else folder.mark(key, "seen");
    }),
  );
  if (wrote) cache?.folder.trim();
}
