import { fail } from "@sluice/language";
import { Child, type ChildOptions } from "./child";

const IDLE_MS = 5 * 60_000;

/** Up to `size` child processes. One is kept warm, and further idle ones end after a while. */
export class Pool {
  readonly #options: ChildOptions;
  readonly #size: number;
  readonly #all = new Set<Child>();
  readonly #idle: { child: Child; since: number }[] = [];
  readonly #waiting = new Set<() => void>();
  readonly #sweeper = setInterval(() => this.#endIdle(), IDLE_MS).unref();
  #busy = 0;
  #closed = false;

  constructor(options: ChildOptions, size: number, { warm = true } = {}) {
    this.#options = options;
    this.#size = size;
    if (warm && size > 0) this.#idle.push({ child: this.#spawn(), since: Date.now() });
  }

  /** Waits for a free child, unless `signal` aborts first. */
  async use<Output>(work: (child: Child) => Promise<Output>, signal?: AbortSignal): Promise<Output> {
    while (this.#busy >= this.#size && !this.#closed && !signal?.aborted) await this.#nextChange(signal);
    signal?.throwIfAborted();
    if (this.#closed) fail({ code: "unavailable", message: "The server is shutting down." });
    this.#busy++;
    const child = this.#take();
    try {
      return await work(child);
    } finally {
      this.#busy--;
      if (!this.#closed) this.#idle.push({ child: child.alive ? child : this.#spawn(), since: Date.now() });
      for (const wake of this.#waiting) wake();
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#sweeper);
    for (const wake of this.#waiting) wake();
    for (const child of this.#all) child.kill();
    await Promise.all([...this.#all].map((child) => child.ended));
  }

  #nextChange(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        this.#waiting.delete(wake);
        signal?.removeEventListener("abort", wake);
        resolve();
      };
      this.#waiting.add(wake);
      signal?.addEventListener("abort", wake);
    });
  }

  /** The one used last, whose caches are warmest. */
  #take(): Child {
    for (let idle = this.#idle.pop(); idle; idle = this.#idle.pop()) if (idle.child.alive) return idle.child;
    return this.#spawn();
  }

  #spawn(): Child {
    const child = new Child(this.#options);
    this.#all.add(child);
    void child.ended.then(() => this.#all.delete(child));
    return child;
  }

  #endIdle(): void {
    while (this.#idle.length > 1 && Date.now() - this.#idle[0]!.since > IDLE_MS)
      this.#idle.shift()!.child.kill();
  }
}
