import type { Driver, Link } from "./driver";
import { failOn } from "./faults";
import { type DatabaseAccess, type Server, serverOf } from "./server";

interface Use {
  /** Completes "Could not …". */
  readonly what: string;
  readonly signal?: AbortSignal;
  /** Allows several statements in one text. */
  readonly scripts?: boolean;
}

/** A link that has waited longer is closed, since the network may have dropped it without a word. */
const IDLE_MS = 1000;

/** An asset that is a database. Each use has a link to itself, with nothing that an earlier use left. */
export class Database {
  readonly name: string;
  readonly driver: Driver;
  readonly server: Server;
  #idle?: { readonly link: Link; readonly timer: NodeJS.Timeout };

  constructor(access: DatabaseAccess, driver: Driver) {
    this.name = access.asset.name;
    this.driver = driver;
    this.server = serverOf(access, driver.defaultPort);
  }

  async using<T>(use: Use, work: (link: Link) => Promise<T>): Promise<T> {
    const link = await this.connect(use);
    try {
      const result = await this.on(link, use, () => work(link));
      await this.release(link);
      return result;
    } catch (error) {
      await link.close();
      throw error;
    }
  }

  /** Keeps a link for the next use, which saves signing in again. */
  async release(link: Link): Promise<void> {
    try {
      await link.reset();
    } catch {
      return link.close();
    }
    if (this.#idle) return link.close();
    this.#idle = { link, timer: setTimeout(() => void this.close(), IDLE_MS).unref() };
  }

  async close(): Promise<void> {
    await this.#takeIdle()?.close();
  }

  #takeIdle(): Link | undefined {
    const { link, timer } = this.#idle ?? {};
    clearTimeout(timer);
    this.#idle = undefined;
    return link;
  }

  reading<T>(use: Use, work: (link: Link) => Promise<T>): Promise<T> {
    return this.using(use, async (link) => {
      await this.driver.beginReading(link);
      return work(link);
    });
  }

  async connect({ what, signal, scripts = false }: Use): Promise<Link> {
    signal?.throwIfAborted();
    const idle = !scripts && this.#takeIdle();
    if (idle) return idle;
    const connecting = this.driver.connect(this.server, { scripts });
    let giveUp = (): void => {};
    try {
      return await new Promise<Link>((resolve, reject) => {
        giveUp = () => {
          reject(signal?.reason);
          connecting.then((link) => link.close()).catch(() => {});
        };
        signal?.addEventListener("abort", giveUp);
        connecting.then(resolve, reject);
      });
    } catch (error) {
      return failOn(error, what, this.name);
    } finally {
      signal?.removeEventListener("abort", giveUp);
    }
  }

  /** Does work on a link, which the signal cancels. */
  async on<T>(link: Link, { what, signal }: Use, work: () => Promise<T>): Promise<T> {
    let cancelling: Promise<void> | undefined;
    const cancel = (): void => void (cancelling = link.cancel());
    signal?.addEventListener("abort", cancel);
    try {
      signal?.throwIfAborted();
      return await work();
    } catch (error) {
      signal?.throwIfAborted();
      return failOn(error, what, this.name);
    } finally {
      signal?.removeEventListener("abort", cancel);
      await cancelling;
    }
  }
}
