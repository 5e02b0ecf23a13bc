import { fail, type Clock } from "@sluice/language";
import type { Declaration } from "../declaration";

/** The keys of a declaration that only some types take. */
export const TYPE_PROPERTIES = [
  "length",
  "precision",
  "scale",
  "format",
  "timezone",
  "overridableBy",
] as const;
export type TypeProperty = (typeof TYPE_PROPERTIES)[number];

/** All that Sluice knows of one parameter type. */
export interface TypeDefinition {
  readonly family: "text" | "number" | "boolean" | "time" | "range" | "pattern" | "resource" | "code";
  readonly properties?: readonly TypeProperty[];
  /** Completes "… must be". */
  expects(declaration: Declaration): string;
  /** The value's one spelling, or undefined if the text does not suit. Throws when it can say why. */
  read(text: string, declaration: Declaration, clock: Clock): string | undefined;
  /** How that spelling appears in a path or a text, where it differs. */
  spell?(text: string, declaration: Declaration): string;
}

export function refuse(reason: string): never {
  fail({ code: "bad_value", message: reason });
}
