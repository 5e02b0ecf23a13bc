import { didYouMean } from "./closest";
import { fail } from "./problem";
import { compileRegex, escapeRegex } from "./regex";

const DELIMITER = String.raw`[:,;|/.\-\s]`;
const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;

/** What each `{name}` of the pattern language matches. */
export const PATTERN_TOKENS: ReadonlyMap<string, { readonly regex: string; readonly meaning: string }> =
  new Map(
    Object.entries({
      any: { regex: "(?s:.)", meaning: "any one character" },
      digit: { regex: "[0-9]", meaning: "a digit" },
      alpha: { regex: String.raw`\p{L}`, meaning: "a letter" },
      upper: { regex: String.raw`\p{Lu}`, meaning: "a capital letter" },
      lower: { regex: String.raw`\p{Ll}`, meaning: "a small letter" },
      "alpha-numeric": { regex: String.raw`[\p{L}0-9]`, meaning: "a letter or digit" },
      "alphanum-underscore": { regex: String.raw`[\p{L}0-9_]`, meaning: "a letter, digit or _" },
      hex: { regex: "[0-9A-Fa-f]", meaning: "a hexadecimal digit" },
      delim: { regex: DELIMITER, meaning: "one of : , ; | / . - or a space" },
      "delim-ws": {
        regex: String.raw`(?:\s*${DELIMITER}\s*)`,
        meaning: "a delimiter and the spaces around it",
      },
      start: { regex: "^", meaning: "the start of the text" },
      end: { regex: "$", meaning: "the end of the text" },
      email: {
        regex: String.raw`(?:[A-Za-z0-9._%+'\-]+@[A-Za-z0-9\-]+(?:\.[A-Za-z0-9\-]+)+)`,
        meaning: "an email address",
      },
      url: { regex: String.raw`(?:(?i:https?|ftp)://[^\s<>"]*[^\s<>".,;:!?)])`, meaning: "a web address" },
      "ip-address": { regex: String.raw`(?:\b${OCTET}(?:\.${OCTET}){3}\b)`, meaning: "an IPv4 address" },
    }),
  );

const PIECE = /\{(!?)\[(.+?)\]\}|(\{\d+(?:,\d*)?\}|[?*+])|\{([A-Za-z][\w-]*)\}|./gsu;
const SHORT_FORMS = new Map([
  ["%", "any"],
  ["#", "digit"],
]);

export type PatternKind = "literal" | "pattern" | "regex";

export function patternKind(text: string): PatternKind {
  if (text.length < 2 || text[0] !== text.at(-1)) return "literal";
  return text[0] === "`" ? "pattern" : text[0] === "/" ? "regex" : "literal";
}

function translatePattern(text: string): string {
  const refuse = (reason: string, hint?: string): never =>
    fail({ code: "bad_pattern", message: `The pattern ${text} ${reason}.`, hint });
  let source = "";
  let depth = 0;
  let previous: "nothing" | "item" | "quantifier" = "nothing";
  for (const [piece, negated, members, quantifier, name] of text.slice(1, -1).matchAll(PIECE)) {
    if (quantifier) {
      if (previous !== "item" && !(previous === "quantifier" && piece === "?"))
        refuse(
          `has nothing for ${piece} to repeat`,
          `Write {any}${piece} for any text, or {[${piece[0]}]} for the sign itself.`,
        );
      source += piece;
      previous = previous === "item" ? "quantifier" : "nothing";
      continue;
    }
    const token = name ?? SHORT_FORMS.get(piece);
    if (token) {
      source +=
        PATTERN_TOKENS.get(token)?.regex ??
        refuse(`has the unknown part ${piece}`, didYouMean(token, PATTERN_TOKENS.keys()));
    } else if (members) source += `[${negated ? "^" : ""}${members.replace(/[\\^[\]&]/g, "\\$&")}]`;
    else source += "()|".includes(piece) ? piece : escapeRegex(piece);
    if (piece === "(") depth += 1;
    if (piece === ")" && --depth < 0) break;
    previous = piece === "(" || piece === "|" ? "nothing" : "item";
  }
  if (depth !== 0) refuse("has a bracket without its partner", "Write {[(]} or {[)]} for the sign itself.");
  return source;
}

/** The RE2 source for literal text, a `` `pattern` `` or a `/regex/`. It is not anchored. */
export function patternToRegex(text: string): string {
  const kind = patternKind(text);
  if (kind === "literal") return escapeRegex(text);
  return compileRegex(kind === "regex" ? text.slice(1, -1) : translatePattern(text)).source;
}

/** What stands for exactly this text between a pattern's backticks. */
export function escapePattern(text: string): string {
  return text.replace(/[%#?*+(){|]/g, "{[$&]}");
}

/** The anchored RE2 source for a name with `*` and `?`, each of which is a group. Letter case counts. */
export function wildcardToRegex(text: string): string {
  const body = text.replace(/\*+|\?|[^*?]+/g, (piece) => {
    if (piece === "?") return "(.)";
    return piece.startsWith("*") ? "(.*)" : escapeRegex(piece);
  });
  return `^(?s:${body})$`;
}
