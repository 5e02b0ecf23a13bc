import { documentScope, expandFlow, ROOT_FRAME, type Scoped, type Workspace } from "@sluice/documents";
import { attempt, type Problem } from "@sluice/language";
import {
  type ExplainedParameter,
  type Lookup,
  type Resolution,
  resolve,
  type Scope,
  SYSTEM_PARAMETERS,
  type Value,
} from "@sluice/parameters";
import { createContext, use } from "react";

/** What a reference stands for. Without a value or a problem, it is known only when a run starts. */
export interface Meaning {
  readonly value?: Value;
  readonly problem?: Problem;
  readonly parameter?: ExplainedParameter;
}

/** The parameters that a field can refer to. */
export interface References {
  readonly names: readonly string[];
  readonly lookup: Lookup;
  readonly meaningOf: (name: string) => Meaning;
  /** Offers to declare a name that is unknown. */
  readonly onAdd?: (name: string) => void;
}

export const ReferencesContext = createContext<References | undefined>(undefined);

/** Those of the nearest `ReferenceScope`. */
export function useReferences(): References | undefined {
  return use(ReferencesContext);
}

const resolutions = new WeakMap<Scope, Resolution>();

/** The values that a document, saved or not, would have if it ran now with no override. */
export function resolveDraft(workspace: Workspace, document: Scoped): Resolution {
  const scope = documentScope(workspace, document);
  let resolution = resolutions.get(scope);
  if (!resolution)
    resolutions.set(scope, (resolution = resolve(scope, { referenceTime: new Date().toISOString() })));
  return resolution;
}

/** As seen from one frame of a resolution. `further` names, such as `steps.load.rows`, get their values later. */
export function referencesOf(
  { environment }: Workspace,
  resolution: Resolution,
  frame = ROOT_FRAME,
  further: readonly string[] = [],
): References {
  const lookup = resolution.lookupFrom(frame);
  function meaningOf(name: string): Meaning {
    if (further.includes(name)) return {};
    const found = attempt(() => lookup(name));
    const named = resolution.parameters.filter((each) => each.name === name);
    if (found.ok)
      return {
        value: found.value,
        parameter: named.find((each) => each.value === found.value.text) ?? named[0],
      };
    return { problem: found.problems.find(({ code }) => code !== "pending_value"), parameter: named[0] };
  }
  const isVisible = (name: string): boolean => {
    const found = attempt(() => lookup(name));
    return found.ok || found.problems[0]?.code !== "unknown_parameter";
  };
  let names: string[] | undefined;
  return {
    lookup,
    meaningOf,
    // Only suggestions need them, and the scope changes with every key that is pressed.
    get names() {
      const shared = [...environment.filter(({ secret }) => !secret), ...SYSTEM_PARAMETERS].map(
        ({ name }) => name,
      );
      const own = resolution.parameters.map(({ name }) => name).filter((name) => !/^(env|SYS)\./.test(name));
      return (names ??= [...new Set([...own.filter(isVisible), ...further, ...shared])]);
    },
  };
}

export function frameOf(workspace: Workspace, document: Scoped, operator: string | undefined): string {
  const own =
    document.kind === "flow" &&
    expandFlow(workspace, document).scope.frames.some(({ id }) => id === operator);
  return own && operator ? operator : ROOT_FRAME;
}

/** For assets and connections: the environment alone, secrets included. */
export function environmentReferences(workspace: Workspace): References {
  const resolution = resolveDraft(workspace, { kind: "dataset", name: "environment" });
  const secrets = workspace.environment.filter(({ secret }) => secret).map(({ name }) => name);
  const { lookup, meaningOf } = referencesOf(workspace, resolution, ROOT_FRAME, secrets);
  return { lookup, meaningOf, names: workspace.environment.map(({ name }) => name) };
}
