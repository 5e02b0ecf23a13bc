import { attempt, formatProblem } from "@sluice/language";
import { type Declaration, type Frame, type Layer, resolve, type Scope, type Source, type Use } from "../src";

export const moment = { referenceTime: "2024-03-15T12:00:00Z" };

export function frame(id: string, declarations: Declaration[], rest: Partial<Frame> = {}): Frame {
  const document = `flow/${id}`;
  const at = { document, path: ["parameters"] };
  return {
    id,
    owner: { scope: "flow", document },
    at,
    declarations,
    sees: [],
    inherited: false,
    layers: [],
    ...rest,
  };
}

export function layer(
  source: Source,
  values: Record<string, string | undefined>,
  rest: Partial<Layer> = {},
): Layer {
  const settings = Object.entries(values).map(([name, text]) => ({ name, text }));
  return { source, expand: !["run", "file", "saved"].includes(source), settings, ...rest };
}

export function usage(name: string, context: Use["context"] = "expression", id = "f"): Use {
  return { name, frame: id, context, at: { operator: "op" } };
}

export function scope(declarations: Declaration[], rest: Partial<Scope> = {}): Scope {
  return { frames: [frame("f", declarations)], environment: [], uses: [], layers: [], ...rest };
}

export function resolved(declarations: Declaration[], rest: Partial<Scope> = {}) {
  return resolve(scope(declarations, rest), moment);
}

export function lookupOf(declarations: Declaration[], run: Record<string, string> = {}) {
  return resolved(declarations, { layers: [layer("run", run)] }).lookupFrom("f");
}

/** What a refusal says, or undefined if there is none. */
export function refusal(work: () => unknown) {
  const result = attempt(work);
  return result.ok ? undefined : result.problems.map(formatProblem).join("\n");
}
