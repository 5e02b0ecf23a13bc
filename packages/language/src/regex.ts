import { RE2JS } from "re2js";
import { fail } from "./problem";

/** A regular expression that matches in linear time. */
export interface Regex {
  readonly source: string;
  readonly groupCount: number;
  /** Whether it is found anywhere in the text. */
  test(text: string): boolean;
  /** Whether it matches the whole text. */
  matches(text: string): boolean;
  /** The first match, then its groups. With `whole`, the match must be the whole text. */
  exec(text: string, whole?: boolean): (string | undefined)[] | undefined;
  /** Replaces every match. `$1` is a group and `$$` a dollar sign. */
  replace(text: string, replacement: string): string;
}

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Escapes and classes come first so that what is inside them is passed over. */
const UNSUPPORTED = /\\Q.*?(?:\\E|$)|(\\[1-9](?![0-7]))|\\.|\[\^?\]?(?:\\.|[^\]\\])*\]?|(\(\?<?[=!])/gs;

function compileOrExplain(source: string): RE2JS {
  const refuse = (reason: string): never =>
    fail({ code: "bad_pattern", message: `The regular expression /${source}/ ${reason}.` });
  for (const [, backReference, lookAround] of source.matchAll(UNSUPPORTED)) {
    if (lookAround) refuse(`uses look-around, ${lookAround}…), which is not supported`);
    if (backReference) refuse(`uses a back-reference, ${backReference}, which is not supported`);
  }
  try {
    return RE2JS.compile(source);
  } catch (error) {
    return refuse(`is not valid: ${(error as Error).message.replace("error parsing regexp: ", "")}`);
  }
}

const compiled = new Map<string, Regex>();

/** Compiles RE2 syntax. */
export function compileRegex(source: string): Regex {
  const known = compiled.get(source);
  if (known) return known;
  const program = compileOrExplain(source);
  const groupCount = program.groupCount();
  const regex: Regex = {
    source,
    groupCount,
    test: (text) => program.test(text),
    matches: (text) => program.matches(text),
    exec(text, whole = false) {
      const matcher = program.matcher(text);
      if (!(whole ? matcher.matches() : matcher.find())) return undefined;
      return Array.from({ length: groupCount + 1 }, (_, group) => matcher.group(group) ?? undefined);
    },
    replace: (text, replacement) => program.matcher(text).replaceAll(replacement),
  };
  if (compiled.size >= 500) compiled.clear();
  compiled.set(source, regex);
  return regex;
}
