import type { Session } from "../connector";
import type { LocalFile } from "../files/read/layout";
import { cacheKey } from "./cache-folder";
import { exactCopy, parquetSql } from "./parquet-copy";
import { areSettled, cacheFor } from "./settings";

export interface Sample {
  readonly files: readonly LocalFile[];
  /** All that decides the rows beside the files, without what differs between sessions. */
  readonly recipe: unknown;
  /** Reads the rows from the files, and gives a query of them. */
  read(): Promise<string>;
  verifyUnchanged(files: readonly LocalFile[]): Promise<void>;
}

/** A query of a preview's rows. Each edit of a flow would read and convert the same ones again, so they are kept. */
export async function rememberedSample(session: Session, sample: Sample): Promise<string> {
  const { files, recipe } = sample;
  const cache = cacheFor(session, files);
  if (!cache) return sample.read();
  const key = cacheKey(
    recipe,
    files.map(({ name, identity }) => [name, identity]),
  );
  const kept = cache.folder.borrow(key, "parquet", session.scratch);
  if (kept) {
    try {
      await session.rows(`SELECT count(*) FROM (${parquetSql(kept)})`);
      return parquetSql(kept);
    } catch {
      cache.folder.remove(key, "parquet");
    }
  }
  const keeps = cache.fill !== "never" && areSettled(files, session);
  const rows = await sample.read();
  if (!keeps) return rows;
  try {
    const path = await exactCopy(session, rows);
    await sample.verifyUnchanged(files);
    await cache.folder.adopt(key, "parquet", path);
    cache.folder.trim();
  } catch {
    // The preview has its rows all the same.
    session.signal.throwIfAborted();
  }
  return rows;
}
