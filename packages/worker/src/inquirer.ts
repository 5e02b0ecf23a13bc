import type { Answer, InquiryKind, Question } from "@sluice/compiler";
import { fail } from "@sluice/language";
import { Pool } from "./child/pool";
import { type Site, withHost } from "./site";
import { databaseStore } from "./store";

/** How long a child has to give up a question before it is killed. */
const CANCEL_GRACE_MS = 2000;

/** Answers questions about data in children of its own, so that none waits behind a run. */
export class Inquirer {
  readonly #site: Site;
  readonly #pool: Pool;

  constructor(site: Site, slots: number, options?: { readonly warm?: boolean }) {
    this.#site = site;
    this.#pool = new Pool(site.child, slots, options);
  }

  readonly inquire = async <Kind extends InquiryKind>(
    kind: Kind,
    question: Question<Kind>,
    { workspaceId, signal }: { readonly workspaceId: string; readonly signal: AbortSignal },
  ): Promise<Answer<Kind>> => {
    const job = { store: databaseStore(this.#site.database.db, workspaceId) };
    try {
      return await withHost(this.#site, { workspaceId }, (host) =>
        this.#pool.use(async (child) => {
          let killer: NodeJS.Timeout | undefined;
          const killSoon = (): void => void (killer = setTimeout(() => child.kill(), CANCEL_GRACE_MS));
          signal.addEventListener("abort", killSoon);
          try {
            return (await child.perform(job, signal, (calls) =>
              calls.answer(kind, question, host),
            )) as Answer<Kind>;
          } finally {
            signal.removeEventListener("abort", killSoon);
            clearTimeout(killer);
          }
        }, signal),
      );
    } catch (error) {
      if (signal.aborted) fail({ code: "cancelled", message: "The request was cancelled." });
      throw error;
    }
  };

  /** False if some of what a killed child staged must be tried again later. */
  clearLeftovers(workspaceId: string, directory: string): Promise<boolean> {
    const job = { store: databaseStore(this.#site.database.db, workspaceId) };
    return withHost(this.#site, { workspaceId }, (host) =>
      this.#pool.use((child) =>
        child.perform(job, new AbortController().signal, (calls) => calls.clearLeftovers(directory, host)),
      ),
    );
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}
