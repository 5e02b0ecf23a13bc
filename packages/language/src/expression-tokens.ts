import type { Span } from "./problem";
import { type Reference, referencesIn } from "./template";

const SHAPES = {
  space: /\s+/uy,
  comment: /--[^\n]*|\/\*[^]*?\*\//y,
  number: /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy,
  string: /'[^']*(?:''[^']*)*'(?!')/y,
  quotedName: /"[^"]*(?:""[^"]*)*"(?!")/y,
  word: /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy,
  parameter: /\$\{[A-Za-z_]\w*(?:\.\w+)*\}|\$[A-Za-z_]\w*(?:\.\w+)*/y,
  macroInput: /%MACRO_INPUT%/y,
  pattern: /`[^`]*`/y,
  // Whatever is left open takes the rest of the text, so that no later token searches it again.
  unclosed: /(?:['"`]|\/\*)[^]*/y,
  symbol: /<=|>=|<>|!=|==|\|\||::|[-+*/%=<>(),.[\]]/y,
  invalid: /[^]/uy,
} as const;
const REGEX = /\/(?!\*)(?:[^/\\\n]|\\.)+\//y;

export interface Token {
  readonly kind: keyof typeof SHAPES;
  readonly text: string;
  readonly span: Span;
}

export const KEYWORDS: ReadonlySet<string> = new Set(
  "AND AS BETWEEN CASE DISTINCT ELSE END FALSE ILIKE IN IS LIKE NOT NULL OR SELECT THEN TRUE WHEN".split(" "),
);

const SHAPE_LIST = Object.entries(SHAPES) as [Token["kind"], RegExp][];

/** Cuts any text into tokens that cover all of it, so that an editor can highlight what does not parse yet. */
export function tokenizeExpression(text: string): Token[] {
  const tokens: Token[] = [];
  let startsArgument = false;
  for (let start = 0; start < text.length;) {
    // A slash that starts an argument cannot be a division.
    const shapes: typeof SHAPE_LIST = startsArgument ? [["pattern", REGEX], ...SHAPE_LIST] : SHAPE_LIST;
    for (const [kind, shape] of shapes) {
      shape.lastIndex = start;
      const found = shape.exec(text)?.[0];
      if (found === undefined) continue;
      tokens.push({ kind, text: found, span: { start, end: start + found.length } });
      start += found.length;
      if (kind !== "space" && kind !== "comment") startsArgument = found === "," || found === "(";
      break;
    }
  }
  return tokens;
}

export function parameterName(token: Token): string {
  return token.text.replace(/^\$\{?|\}$/g, "");
}

/** The references in an expression, also in one that does not parse. */
export function expressionReferences(text: string): Reference[] {
  if (!text.includes("$")) return [];
  return tokenizeExpression(text).flatMap((token): Reference[] => {
    if (token.kind === "parameter")
      return [{ kind: "reference", name: parameterName(token), span: token.span }];
    return token.kind === "string" ? referencesIn(token.text, token.span.start) : [];
  });
}
