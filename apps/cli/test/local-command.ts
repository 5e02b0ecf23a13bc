import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type Files, scratchFolder } from "@sluice/testing";
import { expect } from "vitest";

const CLI = join(import.meta.dirname, "..");

/** A scratch project, and the built command to run in it. */
export function projectWith(files: Files) {
  const directory = scratchFolder(files);

  function start(args: string[], env: NodeJS.ProcessEnv = {}) {
    const child = spawn(process.execPath, [join(CLI, "dist/main.js"), ...args], {
      cwd: directory,
      env: { ...process.env, ...env },
    });
    const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]).then(
      ([out, said, [status, signal]]) => {
        expect(said).not.toMatch(/^\s+at .*:\d+:\d+/m);
        return { out, said, status, signal, json: () => JSON.parse(out) };
      },
    );
    return { child, ended };
  }

  return {
    directory,
    start,
    lines: (name: string) => readFileSync(join(directory, name), "utf8").trimEnd().split("\n"),
    /** Runs the command, which must end with this status. */
    async sluice(this: void, status: number, ...args: string[]) {
      const result = await start(args).ended;
      expect(result.status, result.said).toBe(status);
      return result;
    },
  };
}
