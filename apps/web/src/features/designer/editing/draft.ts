const SAVE_DELAY_MS = 700;
const RETRY_DELAY_MS = 5000;
/** Changes to one field that follow each other this closely are undone together. */
const GROUP_MS = 1500;
const UNDO_STEPS = 200;

/** A document as the server has it. */
export interface Stored<Value> {
  readonly value: Value;
  readonly revision: number;
}

export interface DraftState<Value> {
  readonly value: Value;
  readonly status: "saved" | "unsaved" | "saving" | "failed" | "conflict";
  /** What the draft began from, or last saved. */
  readonly base: Stored<Value>;
  /** In a conflict, what someone else saved. Absent if they deleted it. */
  readonly theirs?: Stored<Value>;
  readonly error?: unknown;
  readonly past: readonly Value[];
  readonly future: readonly Value[];
}

/** Gives the new revision, and throws unless the server is still at `expectedRevision`. */
export type Save<Value> = (value: Value, expectedRevision: number | null, note?: string) => Promise<number>;

/** A document being edited. It saves itself, remembers its past, and never overwrites what it has not seen. */
export class Draft<Value> {
  private current: DraftState<Value>;
  private readonly listeners = new Set<() => void>();
  private timer?: ReturnType<typeof setTimeout>;
  private saving?: Promise<void>;
  private lastChange?: { group: string; at: number };
  /** News that came during a save, when it could not yet be told from that save's own echo. */
  private news?: { stored: Stored<Value> | undefined };

  constructor(
    stored: Stored<Value>,
    private readonly save: Save<Value>,
    private readonly isPassing: (error: unknown) => boolean = () => false,
  ) {
    this.current = { value: stored.value, status: "saved", base: stored, past: [], future: [] };
  }

  readonly state = (): DraftState<Value> => this.current;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly change = (value: Value, group?: string): void => {
    const { value: before, past } = this.current;
    if (value === before) return;
    const at = Date.now();
    const continues =
      group !== undefined && group === this.lastChange?.group && at - this.lastChange.at < GROUP_MS;
    this.moveTo(value, continues ? past : [...past, before].slice(-UNDO_STEPS), []);
    this.lastChange = group === undefined ? undefined : { group, at };
  };

  readonly undo = (): void => {
    const { value, past, future } = this.current;
    if (past.length > 0) this.moveTo(past.at(-1)!, past.slice(0, -1), [value, ...future]);
  };

  readonly redo = (): void => {
    const { value, past, future } = this.current;
    if (future.length > 0) this.moveTo(future[0]!, [...past, value], future.slice(1));
  };

  /** Saves now. It ends when the server has every change, and throws if it cannot. */
  readonly flush = async (note?: string): Promise<void> => {
    while (this.current.status !== "saved") {
      if (this.current.status === "conflict")
        throw new Error("Someone else has changed this too. Choose which version to keep first.");
      await (this.saving ??= this.send(this.current.base.revision, note));
    }
  };

  /** Tells the draft what the server has now: nothing, if the document is gone. */
  receive(stored: Stored<Value> | undefined): void {
    const { base, status } = this.current;
    if (this.saving) this.news = { stored };
    else if (stored && stored.revision <= base.revision) return;
    else if (stored && status === "saved") this.reset(stored);
    else this.set({ status: "conflict", theirs: stored });
  }

  /** Starts over. The past goes too, since undoing would silently take back what others did. */
  reset(stored: Stored<Value>): void {
    this.lastChange = undefined;
    this.set({ value: stored.value, base: stored, status: "saved", theirs: undefined, past: [], future: [] });
  }

  /** Settles a conflict by saving over the other version, which stays among the revisions. */
  readonly keepMine = async (): Promise<void> => {
    const { status, theirs } = this.current;
    if (status === "conflict")
      await (this.saving ??= this.send(
        theirs?.revision ?? null,
        theirs && `Saved over revision ${theirs.revision}`,
      ));
  };

  private moveTo(value: Value, past: readonly Value[], future: readonly Value[]): void {
    const { status } = this.current;
    this.lastChange = undefined;
    this.set({
      value,
      past,
      future,
      status: status === "conflict" || status === "saving" ? status : "unsaved",
    });
    this.saveIn(SAVE_DELAY_MS);
  }

  private saveIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const { status, base } = this.current;
      if (status === "saving") this.saveIn(delay);
      // A failure shows in the status.
      else if (status === "unsaved" || status === "failed")
        (this.saving = this.send(base.revision)).catch(() => {});
    }, delay);
  }

  private async send(expectedRevision: number | null, note?: string): Promise<void> {
    const { value, status: before } = this.current;
    this.set({ status: "saving" });
    try {
      const revision = await this.save(value, expectedRevision, note);
      const status = this.current.value === value ? "saved" : "unsaved";
      this.set({ base: { value, revision }, status, theirs: undefined, error: undefined });
      if (!this.news?.stored) this.news = undefined;
    } catch (error) {
      this.set({ status: before === "conflict" ? before : "failed", error });
      if (this.isPassing(error)) this.saveIn(RETRY_DELAY_MS);
      throw error;
    } finally {
      const { news } = this;
      this.saving = this.news = undefined;
      if (news) this.receive(news.stored);
    }
  }

  private set(part: Partial<DraftState<Value>>): void {
    this.current = { ...this.current, ...part };
    for (const listener of this.listeners) listener();
  }
}
