import { fail, type Span } from "./problem";

export interface Reference {
  readonly kind: "reference";
  /** With its prefix: `region`, `env.bucket`, `SYS.ERROR`, `steps.load.rows`. */
  readonly name: string;
  readonly span: Span;
}

export type TemplatePart = Reference | { readonly kind: "text"; readonly text: string; readonly span: Span };

export const NAME = /^[A-Za-z_]\w*$/;
const MARKUP = /\$\$\{|\$\{(?:([A-Za-z_]\w*(?:\.\w+)*)\})?/g;

/** Splits text into literal parts and `${name}` references. `$${` is a literal `${`. */
export function parseTemplate(text: string, offset = 0): TemplatePart[] {
  const parts: TemplatePart[] = [];
  let end = 0;
  const literalUpTo = (start: number): void => {
    if (start > end)
      parts.push({
        kind: "text",
        text: text.slice(end, start),
        span: { start: offset + end, end: offset + start },
      });
  };
  for (const { 0: markup, 1: name, index: start } of text.matchAll(MARKUP)) {
    literalUpTo(start);
    end = start + markup.length;
    const span = { start: offset + start, end: offset + end };
    if (name) parts.push({ kind: "reference", name, span });
    else if (markup === "$${") parts.push({ kind: "text", text: "${", span });
    else {
      fail({
        code: "bad_reference",
        message: `${text.slice(start, start + 40)} is not a reference to a parameter.`,
        hint: "Write ${name}, or $${ for a literal ${.",
        at: { span },
      });
    }
  }
  literalUpTo(text.length);
  return parts;
}

/** The well-formed references in a text that starts at `offset` in its field. */
export function referencesIn(text: string, offset = 0): Reference[] {
  return [...text.matchAll(MARKUP)].flatMap(({ 0: markup, 1: name, index }): Reference[] => {
    const start = offset + index;
    return name ? [{ kind: "reference", name, span: { start, end: start + markup.length } }] : [];
  });
}

/** The template that stands for exactly this text. */
export function escapeTemplate(text: string): string {
  return text.replaceAll("${", () => "$${");
}

/** The parameter that a field is bound to, when the field is one reference and nothing else. */
export function soleReference(text: string): string | undefined {
  const [first] = text.matchAll(MARKUP);
  return first?.[0] === text ? first[1] : undefined;
}
