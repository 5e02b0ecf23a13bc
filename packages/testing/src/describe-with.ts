import { describe } from "vitest";
import { findProgram, type Program } from "./programs";

/** A `describe` that is left out when a program is missing. Under CI it runs all the same, and so fails. */
export function describeWith(...programs: Program[]): (name: string, body: () => void) => void {
  const runs = process.env.CI === "true" || programs.every((program) => findProgram(program));
  return (name, body) => void describe.runIf(runs)(name, body);
}
