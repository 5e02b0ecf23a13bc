import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { repositoryRoot } from "@sluice/testing/programs";

export const ADMIN = { name: "Admin", email: "admin@example.com", password: "a long enough password" };

/** Starts `sluice serve` on an empty data folder, and gives the one-time link that it prints. */
export async function startSluice(settings: Record<string, string> = {}) {
  const data = mkdtempSync(join(tmpdir(), "sluice-e2e-"));
  const child = spawn(process.execPath, [join(repositoryRoot, "bin/sluice"), "serve"], {
    env: {
      ...process.env,
      PORT: "0",
      HOST: "127.0.0.1",
      SLUICE_DATA: data,
      SLUICE_URL: "",
      DATABASE_URL: "",
      SLUICE_LOG_LEVEL: "error",
      ...settings,
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  async function stop() {
    child.kill();
    await exited;
    rmSync(data, { recursive: true, force: true });
  }
  for await (const line of createInterface(child.stdout)) {
    const link = /http\S+\/setup\?token=\S+/.exec(line)?.[0];
    if (!link) continue;
    child.stdout.resume();
    return { setupLink: new URL(link), data, stop };
  }
  await stop();
  throw new Error("sluice serve ended without printing a set-up link.");
}
