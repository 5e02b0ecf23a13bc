import { onTestFinished, vi } from "vitest";

/** Sets a variable until the current test ends. */
export function setEnv(name: string, value: string) {
  const before = process.env[name];
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.stubEnv(name, before));
}
