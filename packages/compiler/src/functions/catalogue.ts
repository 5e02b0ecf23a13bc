import { didYouMean, type Problem } from "@sluice/language";
import { AGGREGATE_FUNCTIONS } from "./aggregates";
import { CONDITION_FUNCTIONS } from "./conditions";
import { CONVERSION_FUNCTIONS } from "./conversions";
import type { Category, FunctionDefinition, FunctionEntry } from "./definition";
import { ENCODING_FUNCTIONS } from "./encodings";
import { JSON_FUNCTIONS } from "./json";
import { LIST_FUNCTIONS } from "./lists";
import { NUMBER_FUNCTIONS } from "./numbers";
import { PATTERN_FUNCTIONS } from "./patterns";
import { TEXT_FUNCTIONS } from "./text";
import { TIME_FUNCTIONS } from "./times";
import { WINDOW_FUNCTIONS } from "./windows";

const ENTRIES: Record<Category, readonly FunctionEntry[]> = {
  Text: TEXT_FUNCTIONS,
  Patterns: PATTERN_FUNCTIONS,
  Numbers: NUMBER_FUNCTIONS,
  "Dates and times": TIME_FUNCTIONS,
  Conditions: CONDITION_FUNCTIONS,
  Conversion: CONVERSION_FUNCTIONS,
  "Hashes and encodings": ENCODING_FUNCTIONS,
  JSON: JSON_FUNCTIONS,
  Lists: LIST_FUNCTIONS,
  Aggregates: AGGREGATE_FUNCTIONS,
  Windows: WINDOW_FUNCTIONS,
};

export const FUNCTION_CATEGORIES = Object.keys(ENTRIES) as readonly Category[];

function signatureOf({ name, takes }: FunctionEntry): string {
  const parameters = Object.keys(takes).map((key) =>
    key.replace(/(.*)\?$/, "[$1]").replace(/\.\.\.$/, ", …"),
  );
  return `${name}(${parameters.join(", ")})`;
}

/** Every function. The type check, the dialects, completion and the reference page all read this. */
export const FUNCTIONS: readonly FunctionDefinition[] = FUNCTION_CATEGORIES.flatMap((category) =>
  ENTRIES[category].map((entry) => ({ ...entry, category, signature: signatureOf(entry) })),
);

const BY_NAME = new Map(
  FUNCTIONS.flatMap((definition) =>
    [definition.name, ...(definition.aliases ?? [])].map((name) => [name, definition] as const),
  ),
);

/** With their aliases. */
export const FUNCTION_NAMES: readonly string[] = [...BY_NAME.keys()];

export function functionNamed(name: string): FunctionDefinition | undefined {
  return BY_NAME.get(name.toUpperCase());
}

export function unknownFunction(name: string): Problem {
  const hint = didYouMean(name, FUNCTION_NAMES) ?? "The function reference lists them all.";
  return { code: "unknown_function", message: `No function is named ${name}.`, hint };
}
