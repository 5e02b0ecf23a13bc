import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const NOBODY = 65534;

/** Database servers refuse to run as root. */
export const unprivileged: SpawnOptions = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

/** The system may offer a port twice while its first taker has yet to bind it. */
const handedOut = new Set<number>();

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  if (handedOut.has(port)) return freePort();
  handedOut.add(port);
  return port;
}

/** A folder that a server started with `unprivileged` can write. */
export function serverFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "sluice-server-"));
  if (unprivileged.uid) chownSync(folder, NOBODY, NOBODY);
  return folder;
}

interface ServerSpec {
  readonly command: string;
  readonly args: readonly string[];
  /** Its working folder, removed when it stops. */
  readonly folder: string;
  readonly options?: SpawnOptions;
  readonly stopSignal?: NodeJS.Signals;
  /** Rejects until the server answers. */
  readonly probe: () => Promise<unknown>;
}

/** Starts a server, waits until it answers, and gives the function that stops it. */
export async function startServer({
  command,
  args,
  folder,
  options,
  stopSignal,
  probe,
}: ServerSpec): Promise<() => Promise<void>> {
  const child = spawn(command, args, { cwd: folder, ...options, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (data) => (output = (output + String(data)).slice(-4000)));
  const stop = async (): Promise<void> => {
    child.kill(stopSignal ?? "SIGKILL");
    await exited;
    rmSync(folder, { recursive: true, force: true });
  };
  for (const deadline = Date.now() + 300_000; ; await pause(50)) {
    try {
      await probe();
      return stop;
    } catch (cause) {
      if (child.exitCode === null && Date.now() < deadline) continue;
      await stop();
      throw new Error(`${command} did not start:\n${output}`, { cause });
    }
  }
}
