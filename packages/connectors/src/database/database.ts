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

/** An asset that is a database. Each use has a link of its own, so none finds what another left or lost. */
export class Database {
  readonly name: string;
  readonly driver: Driver;
  readonly server: Server;

  constructor(access: DatabaseAccess, driver: Driver) {
    this.name = access.asset.name;
    this.driver = driver;
    this.server = serverOf(access, driver.defaultPort);
  }

  async using<T>(use: Use, work: (link: Link) => Promise<T>): Promise<T> {
    const link = await this.connect(use);
    try {
      return await this.on(link, use, () => work(link));
    } finally {
      await link.close();
    }
  }

  reading<T>(use: Use, work: (link: Link) => Promise<T>): Promise<T> {
    return this.using(use, async (link) => {
      await this.driver.beginReading(link);
      return work(link);
    });
  }

  async connect({ what, signal, scripts = false }: Use): Promise<Link> {
    signal?.throwIfAborted();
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
