import { readFile, writeFile } from "node:fs/promises";
import type { Session } from "../connector";
import type { LocalFile } from "../files/read/layout";
import { scratchPath } from "../files/read/text";
import { cacheKey } from "./cache-folder";
import { areSettled, cacheFor } from "./settings";

type Rows = (string | null)[][];

const KEPT_IN_MEMORY = 32;

/** Oldest first. Each edit of a flow, and each run of a sweep, would ask the same again. */
const recent = new Map<string, Rows>();

async function storedRows(
  session: Session,
  files: readonly LocalFile[],
  sql: string,
  key: string,
): Promise<Rows> {
  // A query of the session's own copies is never asked again.
  const cache = sql.includes(session.scratch) ? undefined : cacheFor(session, files);
  if (!cache) return session.rows(sql);
  const path = cache.folder.borrow(key, "json", session.scratch);
  if (path) {
    try {
      return JSON.parse(await readFile(path, "utf8")) as Rows;
    } catch {
      cache.folder.remove(key, "json");
    }
  }
  const keeps = cache.fill !== "never" && areSettled(files, session);
  const rows = await session.rows(sql);
  if (keeps) {
    const copy = scratchPath(session, ".json");
    await writeFile(copy, JSON.stringify(rows));
    await cache.folder.adopt(key, "json", copy);
    cache.folder.trim();
  }
  return rows;
}

/** Runs a query that names these files and how they are read, so that its answer stands while they are unchanged. */
export async function rememberedRows(
  session: Session,
  files: readonly LocalFile[],
  sql: string,
): Promise<Rows> {
  if (process.env.SLUICE_CACHE === "off") return session.rows(sql);
  const key = cacheKey(
    sql,
    files.map(({ identity }) => identity),
  );
  const rows = recent.get(key) ?? (await storedRows(session, files, sql, key));
  recent.delete(key);
  recent.set(key, rows);
  if (recent.size > KEPT_IN_MEMORY) recent.delete(recent.keys().next().value!);
  return rows;
}
