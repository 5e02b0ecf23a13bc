import type { Problem } from "@sluice/language";

export type Scrub = (text: string) => string;

/** The ways in which drivers and servers echo a value back. */
function spellings(secret: string): string[] {
  const percent = encodeURIComponent(Buffer.from(secret).toString());
  const encoded = [
    percent,
    encodeURI(decodeURIComponent(percent)),
    new URLSearchParams([["", secret]]).toString().slice(1),
  ];
  return [
    secret,
    JSON.stringify(secret).slice(1, -1),
    secret.replaceAll("'", "''"),
    secret.replaceAll('"', '""'),
    secret.replaceAll(/['"\\]/g, "\\$&"),
    Buffer.from(secret).toString("base64").replace(/=+$/, ""),
    ...encoded,
    ...encoded.map((text) => text.replaceAll(/%[0-9A-F]{2}/g, (escape) => escape.toLowerCase())),
  ];
}

export function scrubber(secrets: Iterable<string>): Scrub {
  const forms = new Set([...secrets].filter(Boolean).flatMap(spellings));
  if (forms.size === 0) return (text) => text;
  // Longest first, so that a secret that starts with another is hidden whole.
  const choices = [...forms].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(choices.map((form) => form.replaceAll(/\W/g, "\\$&")).join("|"), "g");
  return (text) => text.replaceAll(pattern, "***");
}

export function scrubProblem(problem: Problem, scrub: Scrub): Problem {
  return { ...problem, message: scrub(problem.message), ...(problem.hint && { hint: scrub(problem.hint) }) };
}
