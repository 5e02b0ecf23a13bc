import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

export const repositoryRoot = join(import.meta.dirname, "../../..");

const COMMANDS = {
  Chromium: ["chromium", "google-chrome", "chromium-browser"],
  PostgreSQL: ["postgres"],
  MariaDB: ["mariadbd"],
  S3: ["weed"],
  Spark: ["spark-submit"],
  Compose: ["docker-compose"],
} as const;

/** A program that some tests need and that `npm test` does not install. */
export type Program = keyof typeof COMMANDS;
/** @public `scripts/test.js` loads it by path. */
export const PROGRAMS = Object.keys(COMMANDS) as Program[];

function binFolders(parent: string): string[] {
  return existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name, "bin")) : [];
}

export function findProgram(program: Program): string | undefined {
  const folders = [
    ...binFolders(join(repositoryRoot, ".tools")),
    ...binFolders("/usr/lib/postgresql"),
    ...(process.env.PATH ?? "").split(delimiter),
    "/usr/sbin",
  ];
  return COMMANDS[program]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export function requireProgram(program: Program): string {
  const path = findProgram(program);
  if (!path) throw new Error(`${program} is not installed. Run scripts/install-test-tools.`);
  return path;
}
