import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

export function keyIn(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, "utf8").trim() : undefined;
}

/** The file appears whole and is never replaced. Gives the key that it holds afterwards. */
function writeOnce(path: string, key: string): string {
  if (!existsSync(path)) {
    const draft = `${path}.${process.pid}`;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(draft, `${key}\n`, { mode: 0o600, flush: true });
    try {
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return keyIn(path)!;
}

/** The data folder's key. Of two processes that start together, both get the first one's. */
export function storedKey(data: string): string {
  return writeOnce(join(data, "key"), randomBytes(32).toString("base64url"));
}

export function writeKey(path: string, key: string): void {
  if (writeOnce(path, key) !== key) throw new Error("it already holds something else");
}

/** Where `backup` keeps a copy of a key, and `restore` looks for it. */
export function keptKeyFile(fingerprint: string): string {
  const config = process.env.XDG_CONFIG_HOME || join(homedir(), ".config");
  return join(config, "sluice/keys", `${fingerprint.slice(0, 16)}.key`);
}
