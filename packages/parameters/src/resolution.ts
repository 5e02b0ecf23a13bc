import type { Place, Problem } from "@sluice/language";
import type { Declaration, ParameterType } from "./declaration";
import type { Owner, Source } from "./scope";

/** A value that suits its type. */
export interface Value {
  readonly type: ParameterType;
  /** Its own, with `timezone` filled in for times. */
  readonly declaration: Declaration;
  /**
   * The one spelling of this value: `1.50` at scale 2, `true`, `2024-03-01`, `2024-03-01T10:00:00.5`,
   * an instant ending in `Z`, `2020-03-01..2020-03-31`. Null only for system parameters.
   */
  readonly text: string | null;
  /** For SQL and CONDITION: what the references inside the text stand for, since they stay data. */
  readonly references?: ReadonlyMap<string, Value>;
}

/** Finds the value of a name as one frame sees it. Throws a problem for an unknown, secret or pending one. */
export type Lookup = (name: string) => Value;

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
  readonly state: "resolved" | "pending" | "secret" | "invalid";
  readonly source: Source;
  readonly origin?: string;
  /** Strongest first. */
  readonly shadowed: readonly Candidate[];
  /** Shut out by `overridableBy`. */
  readonly passedOver: readonly Candidate[];
  readonly usedIn: readonly Place[];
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
