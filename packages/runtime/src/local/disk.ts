import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { fail } from "@sluice/language";
import { tryLock } from "fs-native-extensions";

const FORMAT_VERSION = 1;

function orMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

function readText(path: string): string | undefined {
  return orMissing(() => fs.readFileSync(path, "utf8"));
}

export function readJson<T>(path: string): T | undefined {
  const text = readText(path);
  try {
    return text === undefined ? undefined : (JSON.parse(text) as T);
  } catch {
    return fail({ code: "damaged_state", message: `${path} is damaged.`, hint: "Restore it from a backup." });
  }
}

/** The names in a folder that may not exist yet, without files that are still being written. */
export function namesIn(folder: string): string[] {
  return (orMissing(() => fs.readdirSync(folder)) ?? []).filter((name) => !name.startsWith("."));
}

export function readAllJson<T>(folder: string): T[] {
  return namesIn(folder)
    .map((name) => readJson<T>(join(folder, name)))
    .filter((value) => value !== undefined);
}

export function syncFolder(folder: string): void {
  const descriptor = fs.openSync(folder, "r");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function makeFolder(folder: string): void {
  if (fs.existsSync(folder)) return;
  makeFolder(dirname(folder));
  fs.mkdirSync(folder, { recursive: true });
  syncFolder(dirname(folder));
}

export function moveDurably(from: string, to: string): void {
  makeFolder(dirname(to));
  fs.renameSync(from, to);
  syncFolder(dirname(to));
}

/** After a crash the file holds the old value or the new one; once this returns, the new one. */
export function writeDurably(path: string, value: unknown): void {
  makeFolder(dirname(path));
  const draft = join(dirname(path), `.${basename(path)}.${randomUUID()}`);
  fs.writeFileSync(draft, JSON.stringify(value), { flush: true });
  moveDurably(draft, path);
}

/** Each entry starts its own line, so that one cut short by a crash spoils no other. */
export function appendJsonLine(path: string, value: unknown): void {
  makeFolder(dirname(path));
  fs.appendFileSync(path, `\n${JSON.stringify(value)}`);
}

export function readJsonLines<T>(path: string): T[] {
  return (readText(path) ?? "").split("\n").flatMap((line) => {
    try {
      return [JSON.parse(line) as T];
    } catch {
      return [];
    }
  });
}

/** Takes a lock that the system frees when the process dies. Gives its release, or nothing if it is taken. */
export function lockFile(path: string, shared = false): (() => void) | undefined {
  fs.mkdirSync(dirname(path), { recursive: true });
  const descriptor = fs.openSync(path, "a+");
  const release = (): void => fs.closeSync(descriptor);
  if (tryLock(descriptor, { shared })) return release;
  release();
  return undefined;
}

/** A file name for any text, on any file system. */
export function fileNameFor(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}

export function checkStateFolder(directory: string): void {
  const version = readJson<number>(join(directory, "version")) ?? FORMAT_VERSION;
  if (version <= FORMAT_VERSION) return;
  fail({
    code: "newer_state",
    message: `${directory} was written by a newer release of Sluice.`,
    hint: "Upgrade Sluice to use this project.",
  });
}

/** Left to the first write, so that commands that only read create nothing. */
export function createStateFolder(directory: string): void {
  if (fs.existsSync(join(directory, "version"))) return;
  writeDurably(join(directory, "version"), FORMAT_VERSION);
  fs.writeFileSync(join(directory, ".gitignore"), "*\n");
}
