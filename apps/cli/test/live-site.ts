// Real `sluice` processes on one data folder. Scripts use it too, so it imports nothing of vitest's.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "@sluice/testing/server-process";

const CLI = join(import.meta.dirname, "..");
const MAIN = join(CLI, "dist/main.js");
const ARGUMENTS = { serve: ["serve", "--api-only"], "serve-web": ["serve"], worker: ["worker"] };

export interface LiveProcess {
  readonly child: ChildProcess;
  /** Rejects if it ends first. */
  readonly ready: Promise<void>;
  kill(signal?: NodeJS.Signals): Promise<void>;
}

export type LiveSite = Awaited<ReturnType<typeof liveSite>>;

export function build(): void {
  execFileSync(process.execPath, [join(CLI, "build.js")]);
}

/** `files` is an allowed root, and the folder of the asset `place`. */
export async function liveSite(settings: Record<string, string> = {}) {
  const root = mkdtempSync(join(tmpdir(), "sluice-site-"));
  const [data, files] = [settings.SLUICE_DATA ?? join(root, "data"), mkdtempSync(join(root, "files-"))];
  const PORT = String(await freePort());
  const url = `http://127.0.0.1:${PORT}`;
  const env = { PATH: process.env.PATH, SLUICE_DATA: data, SLUICE_ALLOWED_ROOTS: files, PORT, ...settings };
  const admin = [MAIN, "admin", "--email", "ada@example.com", "--workspace", "dev"];
  const token = execFileSync(process.execPath, admin, { env, encoding: "utf8" }).trim();
  const processes = new Set<LiveProcess>();
  /** What the processes have logged as errors. */
  const faults: string[] = [];

  function start(
    command: keyof typeof ARGUMENTS,
    more: Record<string, string> = {},
    flags: string[] = [],
  ): LiveProcess {
    const args = [...flags, MAIN, ...ARGUMENTS[command]];
    const child = spawn(process.execPath, args, { env: { ...env, ...more } });
    const exited = once(child, "exit");
    let said = "";
    const ready = new Promise<void>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding("utf8").on("data", (text: string) => {
          said = (said + text).slice(-4000);
          if (said.includes("ready")) resolve();
          faults.push(...text.split("\n").filter((line) => line.includes('"level":50')));
        });
      }
      void exited.then(() => reject(new Error(`sluice ${command} ended:\n${said}`)));
    });
    ready.catch(() => {});
    const started: LiveProcess = {
      child,
      ready,
      async kill(signal = "SIGKILL") {
        child.kill(signal);
        await exited;
        processes.delete(started);
      },
    };
    processes.add(started);
    return started;
  }

  async function call(path: string, body?: object): Promise<any> {
    const reply = await fetch(`${url}/api/v1${path}`, {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    });
    if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`);
    return reply.json();
  }

  return {
    data,
    files,
    url,
    token,
    faults,
    start,
    call,
    /** Not `fetch`, which holds on to a streamed body. */
    upload: (path: string) =>
      request(`${url}/api/v1/files/upload?asset=files&path=${path}`, {
        method: "PUT",
        headers: { authorization: `Bearer ${token}` },
      }),
    save: (documents: readonly object[]) =>
      call("/documents/apply", {
        save: documents.map((document) => ({ document, expectedRevision: null })),
        refuseProblems: true,
      }),
    place: { kind: "asset", name: "place", type: "folder", path: files },
    async ended(id: string): Promise<any> {
      for (let query = ""; ;) {
        const { run, logs } = await call(`/runs/${id}/watch${query}`);
        if (run.finishedAt) return run;
        query = `?version=${run.version}&afterLog=${logs.at(-1)?.id ?? 2 ** 40}`;
      }
    },
    async close(signal?: NodeJS.Signals): Promise<void> {
      await Promise.all([...processes].map((each) => each.kill(signal)));
      rmSync(root, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
