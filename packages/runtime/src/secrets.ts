import type { Problem } from "@sluice/language";

export type Scrub = (text: string) => string;

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "amp",
  "<": "lt",
  ">": "gt",
  '"': "quot",
  "'": "apos",
};
/** A shorter piece of base64 could be any word. */
const SHORTEST_BASE64 = 6;

const literally = (text: string): string => text.replaceAll(/\W/g, "\\$&");
const hex = (number: number, digits = 0): string =>
  number
    .toString(16)
    .padStart(digits, "0")
    .replaceAll(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);

/** A pattern for one character, however a URL, JSON, SQL or markup escapes it. Each picks its own set to escape. */
function characterPattern(character: string): string {
  if (/[A-Za-z\d]/.test(character)) return character;
  const point = character.codePointAt(0)!;
  const forms = [
    Array.from(Buffer.from(character), (byte) => `%(?:25)?${hex(byte, 2)}`).join(""),
    character
      .split("")
      .map((unit) => `\\\\u${hex(unit.charCodeAt(0), 4)}`)
      .join(""),
    `&(?:#0*${point}|#x0*${hex(point)}|${ENTITIES[character] ?? "#"});`,
    ...[JSON.stringify(character).slice(1, -1), `\\${character}`].map(literally),
    ...(character === " " ? ["\\+"] : []),
    ...(`'"`.includes(character) ? [character.repeat(2)] : []),
    literally(character),
  ];
  return `(?:${[...new Set(forms)].join("|")})`;
}

/** Its base64 alone, and the part that stays the same wherever it stands in a longer text, as in a sign-in. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const inner = [0, 1, 2].map((skipped) => {
    const rest = bytes.subarray(skipped);
    return rest.toString("base64").slice(0, Math.floor((rest.length * 4) / 3));
  });
  return [
    bytes.toString("base64").replace(/=+$/, ""),
    ...inner.filter(({ length }) => length >= SHORTEST_BASE64),
  ];
}

export function scrubber(secrets: Iterable<string>): Scrub {
  const forms = new Set([...secrets].filter(Boolean).flatMap((secret) => [secret, ...base64Forms(secret)]));
  if (forms.size === 0) return (text) => text;
  // Longest first, so that a secret that starts with another is hidden whole.
  const choices = [...forms].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(
    choices.map((form) => Array.from(form, characterPattern).join("")).join("|"),
    "g",
  );
  return (text) => text.replaceAll(pattern, "***");
}

export function scrubProblem(problem: Problem, scrub: Scrub): Problem {
  return { ...problem, message: scrub(problem.message), ...(problem.hint && { hint: scrub(problem.hint) }) };
}
