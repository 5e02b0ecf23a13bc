import { EventEmitter } from "node:events";

/** `queued`: there is work to claim, of the kind that it carries, if any. The others carry a run's id. */
export type Topic = "queued" | "cancel" | "changed" | "ended";

/** Wakes up whoever waits, in any process. A signal can be lost, so the tables stay the truth. */
export class Signals {
  readonly #emitter = new EventEmitter().setMaxListeners(0);
  readonly #tellOthers?: (topic: Topic, subject: string) => void;

  constructor(tellOthers?: (topic: Topic, subject: string) => void) {
    this.#tellOthers = tellOthers;
  }

  /** Call it after the change has been committed. */
  send(topic: Topic, subject = ""): void {
    this.deliver(topic, subject);
    this.#tellOthers?.(topic, subject);
  }

  deliver(topic: Topic, subject: string): void {
    this.#emitter.emit(topic, subject);
  }

  /** Gives the function that stops listening. */
  on(topic: Topic, listener: (subject: string) => void): () => void {
    this.#emitter.on(topic, listener);
    return () => void this.#emitter.off(topic, listener);
  }
}
