import type { RunEvent } from "@sluice/documents";
import { tell, tellIn } from "./output";

const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\u001b[2K";

export function progressLine(phase: string, fraction: number | undefined): string {
  if (fraction === undefined) return `${phase}…`;
  const part = Math.min(Math.max(fraction, 0), 1);
  const bar = "█".repeat(Math.round(part * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  return `${bar} ${String(Math.floor(part * 100)).padStart(3)}% ${phase}`;
}

/** Shows a run's log, and on a terminal a progress bar below it. */
export class Progress {
  #line = "";

  show(event: RunEvent): void {
    if (event.kind === "progress") this.#draw(progressLine(event.phase, event.fraction));
    if (event.kind !== "log") return;
    const line = this.#line;
    this.clear();
    if (event.level === "warning") tellIn("yellow", `warning: ${event.message}`);
    else tell(event.message);
    this.#draw(line);
  }

  clear(): void {
    this.#draw("");
  }

  #draw(line: string): void {
    if (!process.stderr.isTTY || process.env.TERM === "dumb" || line === this.#line) return;
    this.#line = line;
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  }
}
