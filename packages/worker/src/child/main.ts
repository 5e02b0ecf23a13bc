import type { answer, clearLeftovers, execute, Host, Store } from "@sluice/runtime";
import { type ChildFunctions, type HostSettings, link, type ParentFunctions } from "./protocol";
import { startWatchdog } from "./watchdog";

/** Turns this process into one of a worker's children. */
export function serveParent(runtime: {
  answer: typeof answer;
  clearLeftovers: typeof clearLeftovers;
  execute: typeof execute;
}): void {
  // Not `exit`, which would wait for the engine's threads.
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  if (!process.connected) process.exit(1);
  // Ctrl-C reaches the whole process group, and it is for the parent to say when work ends.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

  let job = new AbortController();
  const store = new Proxy({} as Store, {
    get:
      (_, method: keyof Store) =>
      (...given: unknown[]) =>
        parent.store(method, given),
  });
  function begin({ secrets, ...settings }: HostSettings): Host {
    job = new AbortController();
    return { ...settings, secrets: new Map(secrets), store, signal: job.signal };
  }

  const functions: ChildFunctions = {
    execute: (launch, runId, host, earlier) =>
      runtime.execute(launch, {
        ...begin(host),
        runId,
        emit: (event) => void parent.emit(event),
        tries: { earlier: earlier ?? undefined, note: (current) => parent.noteTry(current) },
      }),
    answer: (kind, question, host) => runtime.answer(kind, question as never, begin(host)),
    clearLeftovers: (directory, host) => runtime.clearLeftovers(directory, begin(host)),
    abort: () => job.abort(),
  };
  const parent = link<ParentFunctions, ChildFunctions>(process, functions, ["ready", "emit"]);
  void parent.ready();
  startWatchdog(Number(process.argv[2]));
}
