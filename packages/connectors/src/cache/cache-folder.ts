import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fail } from "@sluice/language";
import { tryLock } from "fs-native-extensions";

/** Raise it when the same SQL over the same files would give other values. Older entries then age out. */
const FORMAT_VERSION = 1;
const DEFAULT_LIMIT_MB = 4096;
const BLOCK_BYTES = 4096;
const LOCK_POLL_MS = 20;

/** `parquet` holds rows, `json` an answer about files, `object` a download; `seen` and `unfit` are marks. */
type Kind = "parquet" | "json" | "object" | "seen" | "unfit";

export function cacheKey(...parts: readonly unknown[]): string {
  return createHash("sha256")
    .update(JSON.stringify([FORMAT_VERSION, ...parts]))
    .digest("hex");
}

function limitBytes(): number {
  const megabytes = Number(process.env.SLUICE_CACHE_MB || DEFAULT_LIMIT_MB);
  if (megabytes >= 0) return megabytes * 2 ** 20;
  return fail({ code: "bad_setting", message: "SLUICE_CACHE_MB must be a number of megabytes." });
}

/** The cache only saves time, so a full disk, or an entry that another run has just evicted, stops nothing. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall) return undefined;
    throw error;
  }
}

/** Files named by what they were made from. One appears whole or not at all, and never changes. */
export class CacheFolder {
  readonly directory: string;
  readonly limitBytes = limitBytes();

  constructor(directory: string) {
    this.directory = directory;
  }

  has(key: string, kind: Kind): boolean {
    return fs.existsSync(this.#path(key, kind));
  }

  mark(key: string, kind: "seen" | "unfit"): void {
    attempt(() => fs.closeSync(this.#open(key, kind)));
  }

  /** Links an entry into a folder, where it outlives an eviction. */
  borrow(key: string, kind: Kind, folder: string): string | undefined {
    return attempt(() => {
      const link = join(folder, `cached-${randomUUID()}.${kind}`);
      fs.linkSync(this.#path(key, kind), link);
      fs.utimesSync(link, new Date(), new Date());
      return link;
    });
  }

  /** Makes a finished file an entry. It reaches the disk first, so that a power cut leaves no hollow one. */
  async adopt(key: string, kind: Kind, path: string): Promise<void> {
    const file = await open(path, "r+");
    await file.sync().finally(() => file.close());
    attempt(() => {
      fs.mkdirSync(this.directory, { recursive: true, mode: 0o700 });
      fs.linkSync(path, this.#path(key, kind));
    });
  }

  remove(key: string, kind: Kind): void {
    attempt(() => fs.unlinkSync(this.#path(key, kind)));
  }

  /** Keeps two runs from making one entry at once. The system frees the lock of a run that is killed. */
  async inTurn<T>(key: string, signal: AbortSignal, work: () => Promise<T>): Promise<T | undefined> {
    const descriptor = attempt(() => this.#open(key, "seen"));
    if (descriptor === undefined) return undefined;
    try {
      while (!tryLock(descriptor)) {
        await setTimeout(LOCK_POLL_MS);
        signal.throwIfAborted();
      }
      return await work();
    } finally {
      fs.closeSync(descriptor);
    }
  }

  /** Most recently used first. */
  entries(): { path: string; bytes: number; usedMs: number }[] {
    return (attempt(() => fs.readdirSync(this.directory)) ?? [])
      .flatMap((name) => {
        const path = join(this.directory, name);
        const stats = fs.statSync(path, { throwIfNoEntry: false });
        return stats ? [{ path, bytes: Math.max(stats.size, BLOCK_BYTES), usedMs: stats.mtimeMs }] : [];
      })
      .toSorted((a, b) => b.usedMs - a.usedMs);
  }

  /** Evicts what was used longest ago, until the rest fits. */
  trim(room = this.limitBytes): void {
    for (const { path, bytes } of this.entries()) if ((room -= bytes) < 0) attempt(() => fs.unlinkSync(path));
  }

  #path(key: string, kind: Kind): string {
    return join(this.directory, `${key}.${kind}`);
  }

  #open(key: string, kind: Kind): number {
    fs.mkdirSync(this.directory, { recursive: true, mode: 0o700 });
    return fs.openSync(this.#path(key, kind), "a+");
  }
}
