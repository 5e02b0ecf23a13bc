import type { InquiryKind } from "@sluice/compiler";
import type { Launch, RunEvent, RunOutcome } from "@sluice/documents";
import { type Problem, ProblemError, problemsOf } from "@sluice/language";
import type { Host, Store, Try } from "@sluice/runtime";
import { type BirpcReturn, createBirpc } from "birpc";

export type Folders = Omit<Host, "secrets" | "store" | "signal" | "memoryLimitBytes">;

/** A `Host` as plain JSON. */
export interface HostSettings extends Folders {
  readonly secrets: readonly (readonly [string, string])[];
  readonly memoryLimitBytes?: number;
}

/** A child does one job at a time. */
export interface ChildFunctions {
  execute(launch: Launch, runId: string, host: HostSettings, earlier: Try | null): Promise<RunOutcome>;
  answer(kind: InquiryKind, question: unknown, host: HostSettings): Promise<unknown>;
  clearLeftovers(directory: string, host: HostSettings): Promise<boolean>;
  abort(): void;
}

export interface ParentFunctions {
  ready(): void;
  store(method: keyof Store, given: unknown[]): Promise<unknown>;
  emit(event: RunEvent): void;
  noteTry(current: Try): Promise<void>;
}

interface Port {
  send?(message: object, done: (error: Error | null) => void): unknown;
  on(event: "message", listener: (message: object) => void): unknown;
}

/** Errors cross as problems, since JSON keeps nothing else of them. */
function serialize(message: { e?: unknown }): object {
  if (message.e === undefined) return message;
  const text = message.e instanceof Error ? message.e.message : "The call failed.";
  return { ...message, e: problemsOf(message.e) ?? [{ code: "unexpected", message: text }] };
}

function deserialize(message: { e?: Problem[] }): object {
  return message.e ? { ...message, e: new ProblemError(message.e) } : message;
}

export function link<Remote extends object, Local extends object>(
  port: Port,
  functions: Local,
  eventNames: (keyof Remote)[],
): BirpcReturn<Remote, Local> {
  return createBirpc<Remote, Local>(functions, {
    // A closed channel means that the other side is gone, which its exit reports.
    post: (message: object) => void port.send?.(message, () => {}),
    on: (listener) => void port.on("message", listener),
    serialize,
    deserialize,
    eventNames,
    timeout: -1,
  });
}
