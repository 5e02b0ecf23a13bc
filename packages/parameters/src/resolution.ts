import type { Place, Problem } from "@sluice/language";
import type { Declaration } from "./declaration";
import type { Owner, Source } from "./scope";
import type { Lookup } from "./value";

export interface Candidate {
  readonly source: Source;
  readonly origin?: string;
  /** As written. */
  readonly value: string;
}

/** What is known of one name. Declarations that agree share an entry; those that disagree have one each. */
export interface ExplainedParameter {
  readonly name: string;
  readonly declaration: Declaration;
  readonly owners: readonly (Owner & { readonly inherited: boolean })[];
  /** Null for a secret, a null system parameter, and a value that is pending or wrong. */
  readonly value: string | null;
  /** The winner before references and relative times were worked out. */
  readonly written: string | null;
  /** As in `Value`. Saved in-out values are compared by it. */
  readonly standing?: string;
  readonly state: "resolved" | "pending" | "secret" | "invalid";
  readonly source: Source;
  readonly origin?: string;
  /** Strongest first. */
  readonly shadowed: readonly Candidate[];
  /** Shut out by `overridableBy`. */
  readonly passedOver: readonly Candidate[];
  readonly usedIn: readonly Place[];
  /** True when it reaches a location or SQL, by itself or through other parameters. */
  readonly inLocation?: boolean;
  /** In a plan, the step that it belongs to. */
  readonly step?: string;
}

export interface Conflict {
  readonly name: string;
  readonly values: readonly { readonly value: string; readonly source: Source; readonly owner: Owner }[];
  readonly step?: string;
}

/** The one result that the run form, `sluice explain` and a run's record show. Plain JSON. */
export interface Explanation {
  readonly parameters: readonly ExplainedParameter[];
  readonly conflicts: readonly Conflict[];
  readonly problems: readonly Problem[];
}

export interface Resolution extends Explanation {
  readonly lookupFrom: (frame: string) => Lookup;
}

/** A resolution as plain JSON. */
export function explanationOf({ parameters, conflicts, problems }: Explanation): Explanation {
  return { parameters, conflicts, problems };
}
