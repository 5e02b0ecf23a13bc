import type { Place } from "@sluice/language";
import type { Declaration } from "../declaration";
import type { ExplainedParameter } from "../resolution";
import type { Frame, Layer, Owner, Source } from "../scope";
import type { Value } from "../value";

/** A value that some source puts forward for a parameter. */
export interface Offer {
  readonly source: Source;
  /** Absent while pending, and null for a system parameter that has no value. */
  readonly text: string | null | undefined;
  readonly at?: Place;
  readonly origin?: string;
  /** Absent for the parameter's own default. */
  readonly layer?: Layer;
}

/** One declaration, and what the resolver has found out about it so far. */
export interface Cell {
  /** With its prefix. */
  readonly name: string;
  readonly declaration: Declaration;
  readonly owner: Owner;
  /** Where its references are looked up, and whose upstream layers hold for it. */
  readonly frame?: Frame;
  /** Where it is declared. */
  readonly at?: Place;
  /** Strongest first. */
  readonly offers: readonly [Offer, ...Offer[]];
  readonly passedOver: readonly Offer[];
  readonly usedIn: Place[];
  /** The parameters that its winning value refers to. */
  readonly needs: Cell[];
  state: ExplainedParameter["state"] | "waiting" | "resolving";
  value?: Value;
  inLocation?: boolean;
  /** The longest chain of references below it. */
  depth: number;
  /** Its length once every reference that it keeps is put in. */
  length: number;
}
