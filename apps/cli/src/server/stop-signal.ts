/** Resolves at the first SIGINT or SIGTERM. A second one ends the process at once, which loses nothing either. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    let asked = false;
    for (const signal of ["SIGINT", "SIGTERM"]) {
      process.on(signal, () => {
        if (asked) process.exit(1);
        asked = true;
        resolve();
      });
    }
    // npm passes a signal to the shell that runs its script, and the shell ends without passing it on.
    if (process.env.npm_lifecycle_event === "start") {
      const shell = process.ppid;
      setInterval(() => process.ppid !== shell && resolve(), 500).unref();
    }
  });
}
