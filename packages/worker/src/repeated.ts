/** Work that never overlaps itself. Asked for while under way, it is done once more afterwards. */
export class Repeated {
  readonly #work: () => Promise<void>;
  readonly #onFault: (error: unknown) => void;
  #underWay?: Promise<void>;
  #again = false;

  constructor(work: () => Promise<void>, onFault: (error: unknown) => void) {
    this.#work = work;
    this.#onFault = onFault;
  }

  get active(): boolean {
    return this.#underWay !== undefined;
  }

  ask(): void {
    this.#again = this.active;
    this.#underWay ??= Promise.resolve()
      .then(this.#work)
      .catch(this.#onFault)
      .finally(() => {
        this.#underWay = undefined;
        if (this.#again) this.ask();
      });
  }

  async idle(): Promise<void> {
    while (this.#underWay) await this.#underWay;
  }
}
