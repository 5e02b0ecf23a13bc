import { writeFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";

/** The signal by which a child ends itself when it is past its memory, so that its parent knows why. */
export const OVER_MEMORY = "SIGUSR2";

/** The engine's limit, half as much again since the engine overshoots, and room for Node, its heap and buffers. */
export function memoryCeiling(engineBytes: number): number {
  return 1.5 * engineBytes + 768 * 2 ** 20;
}

const WATCH = `
const { parent, ceiling } = require("node:worker_threads").workerData;
setInterval(() => {
  if (process.ppid !== parent) process.kill(process.pid, "SIGKILL");
  if (process.memoryUsage.rss() > ceiling) process.kill(process.pid, "${OVER_MEMORY}");
}, 50);`;

/** Ends this process when it outgrows `ceiling` or loses its parent. A thread does it, since the main one may be stuck. */
export function startWatchdog(ceiling: number): void {
  new Worker(WATCH, { eval: true, execArgv: [], workerData: { parent: process.ppid, ceiling } }).unref();
  // When the machine runs out all the same, Linux should end a child and not the server.
  if (process.platform === "linux") writeFile("/proc/self/oom_score_adj", "1000").catch(() => {});
}
