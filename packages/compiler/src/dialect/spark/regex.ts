import { compileRegex } from "@sluice/language";
import { notOnSpark } from "./refusal";
import { unicodeMembers } from "./unicode";

const ESCAPE = String.raw`\\(?:[pPx]\{[^}]*\}|[pP]\w|x\w\w|[^])`;
const CLASS = String.raw`\[\^?\]?(?:\[:\^?\w+:\]|\\[^]|[^\]\\])*\]`;
const TOKEN = new RegExp(
  String.raw`${ESCAPE}|${CLASS}|\(\?P?<\w+>|\(\?[\w-]*[:)]|\{\d+(?:,\d*)?\}|[^]`,
  "gu",
);
const CLASS_TOKEN = new RegExp(String.raw`${ESCAPE}|\[:\^?\w+:\]|[^]`, "gu");
const SAME_ESCAPE = /^\\(?:[dDwWtnrf]|x.+|[^A-Za-z\d])$/;
const ASSERTION = /^(?:[$^]|\\[AzbB])$/;

/** Java's `\s` has the vertical tab too, its `\b` knows all alphabets, and its `$` matches before a last line end. */
const ESCAPES: Readonly<Record<string, string>> = {
  "\\s": String.raw`[\t\n\f\r ]`,
  "\\S": String.raw`[^\t\n\f\r ]`,
  "\\v": String.raw`\x0B`,
};
const OUTSIDE_CLASSES: Readonly<Record<string, string>> = {
  $: String.raw`\z`,
  "{": String.raw`\{`,
  "\\A": String.raw`\A`,
  "\\z": String.raw`\z`,
  "\\B": String.raw`(?:(?<=\w)(?=\w)|(?<!\w)(?!\w))`,
  "\\b": String.raw`(?:(?<=\w)(?!\w)|(?<!\w)(?=\w))`,
};
/** The letters outside ASCII that RE2 takes for a case of one inside it. */
const THIRD_CASES: Readonly<Record<string, string>> = { k: "\u212a", s: "\u017f" };

function refusePart(part: string): never {
  notOnSpark(`A pattern with ${part}`);
}

function escapeFor(token: string): string {
  const [, letter, name] = /^\\([pP])\{?([^{}]+)\}?$/.exec(token) ?? [];
  if (name) return `[${letter === "P" ? "^" : ""}${unicodeMembers(name)}]`;
  return ESCAPES[token] ?? (SAME_ESCAPE.test(token) ? token : refusePart(token));
}

/** Java knows these by other names, which also mean ASCII alone. */
function posixClass(member: string): string {
  const [, negation, name] = /^\[:(\^?)(\w+):\]$/.exec(member)!;
  const spelled = { word: String.raw`\w`, ascii: String.raw`\p{ASCII}`, xdigit: String.raw`\p{XDigit}` }[
    name!
  ];
  return `[${negation}${spelled ?? String.raw`\p{${name![0]!.toUpperCase()}${name!.slice(1)}}`}]`;
}

function classFor(token: string): string {
  const [, negation, members] = /^\[(\^?)([^]*)\]$/.exec(token)!;
  const spelled = members!.replace(CLASS_TOKEN, (member) => {
    if (member.startsWith("\\")) return escapeFor(member);
    if (member.startsWith("[:")) return posixClass(member);
    return "[]&".includes(member) ? `\\${member}` : member;
  });
  return `[${negation}${spelled}]`;
}

function inAnyCase(token: string): string {
  const lower = token.toLowerCase();
  if (/^[a-z]$/i.test(token)) return `[${lower}${token.toUpperCase()}${THIRD_CASES[lower] ?? ""}]`;
  const hasCase = token.length > 1 ? /^(?:\[|\\[pPxwW])/.test(token) : lower !== token.toUpperCase();
  return hasCase || /^\p{Cased}$/u.test(token) ? refusePart(`${token} in any case`) : token;
}

/** An RE2 expression as one that means the same to Java. Flags are spelled out, since Java's mean other things. */
export function javaRegex(source: string): string {
  const groups = [""];
  return source.replace(TOKEN, (token) => {
    const flags = groups.at(-1)!;
    const [, added, end] = /^\(\?([\w-]*)([:)])$/.exec(token) ?? [];
    if (added !== undefined) {
      if (/[^is]/.test(added)) refusePart(token);
      if (end === ")") groups.pop();
      groups.push(flags + added);
      return end === ")" ? "" : "(?:";
    }
    if (token.startsWith("(")) {
      groups.push(flags);
      return "(";
    }
    if (token === ")") groups.pop();
    if (token === ".") return flags.includes("s") ? "(?s:.)" : String.raw`[^\n]`;
    const cased = flags.includes("i") ? inAnyCase(token) : token;
    if (cased !== token) return cased;
    if (token.startsWith("[")) return classFor(token);
    return OUTSIDE_CLASSES[token] ?? (token.startsWith("\\") ? escapeFor(token) : token);
  });
}

/** Whether a match can be empty. The engines disagree on where the next one then starts. */
export function matchesNothing(source: string): boolean {
  return compileRegex(source.replace(TOKEN, (token) => (ASSERTION.test(token) ? "(?:)" : token))).matches("");
}
