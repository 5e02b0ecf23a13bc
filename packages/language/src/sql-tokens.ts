import type { Span } from "./problem";
import { type Reference, referencesIn } from "./template";

export type SqlFlavor = "standard" | "mysql";

export interface SqlToken {
  readonly kind: "code" | "comment" | "string" | "identifier";
  /** As written. */
  readonly text: string;
  readonly span: Span;
  /** For a string or identifier: where its content lies, between the quotes. Absent when it is never closed. */
  readonly inner?: Span;
  /** Undoes the escapes in a piece of that content. */
  readonly unescape: (piece: string) => string;
}

const OPENERS: Readonly<Record<SqlFlavor, RegExp>> = {
  standard: /--|\/\*|(?<![\w$])[Ee]'|'|"|(?<![\w$])\$(?:[A-Za-z_]\w*)?\$(?!\{)/g,
  mysql: /--(?=\s|$)|#|\/\*|'|"|`/g,
};
const BACKSLASHED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b" };
const asWritten = (piece: string): string => piece;

function unescaper(quote: string, backslashes: boolean, flavor: SqlFlavor): SqlToken["unescape"] {
  if (!backslashes) return (piece) => piece.replaceAll(quote + quote, quote);
  return (piece) =>
    piece.replace(new RegExp(`${quote}${quote}|\\\\([^])`, "g"), (whole, escaped?: string) => {
      if (escaped === undefined) return quote;
      // MySQL keeps these two for LIKE.
      return flavor === "mysql" && "%_".includes(escaped) ? whole : (BACKSLASHED[escaped] ?? escaped);
    });
}

function closingQuote(text: string, from: number, quote: string, backslashes: boolean): number {
  for (let at = from; at < text.length; at++) {
    if (backslashes && text[at] === "\\") at++;
    else if (text[at] === quote && text[++at] !== quote) return at - 1;
  }
  return -1;
}

function blockCommentEnd(text: string, from: number, nests: boolean): number {
  const marks = nests ? /\/\*|\*\//g : /\*\//g;
  marks.lastIndex = from;
  for (let open = 1; open > 0;) {
    const mark = marks.exec(text);
    if (!mark) return text.length;
    open += mark[0] === "/*" ? 1 : -1;
  }
  return marks.lastIndex;
}

function opened(text: string, start: number, opener: string, flavor: SqlFlavor): Omit<SqlToken, "text"> {
  const from = start + opener.length;
  const comment = (end: number): Omit<SqlToken, "text"> => ({
    kind: "comment",
    span: { start, end },
    unescape: asWritten,
  });
  if (opener === "/*") return comment(blockCommentEnd(text, from, flavor === "standard"));
  if (opener === "--" || opener === "#") {
    const rest = flavor === "mysql" ? /[^\n]*/y : /[^\r\n]*/y;
    rest.lastIndex = from;
    rest.test(text);
    return comment(rest.lastIndex);
  }
  const dollars = opener.startsWith("$");
  const quote = dollars ? opener : opener.slice(-1);
  const kind = quote === "`" || (quote === '"' && flavor === "standard") ? "identifier" : "string";
  const backslashes = kind === "string" && !dollars && (flavor === "mysql" || opener.length === 2);
  const close = dollars ? text.indexOf(quote, from) : closingQuote(text, from, quote, backslashes);
  const unescape = dollars ? asWritten : unescaper(quote, backslashes, flavor);
  if (close < 0) return { kind, span: { start, end: text.length }, unescape };
  return { kind, span: { start, end: close + quote.length }, inner: { start: from, end: close }, unescape };
}

/** Cuts SQL into code, comments and quoted parts, which is all that placing values in it needs. */
export function scanSql(text: string, flavor: SqlFlavor): SqlToken[] {
  const tokens: SqlToken[] = [];
  const openers = new RegExp(OPENERS[flavor]);
  const add = (token: Omit<SqlToken, "text">): void => {
    if (token.span.end > token.span.start)
      tokens.push({ ...token, text: text.slice(token.span.start, token.span.end) });
  };
  for (let start = 0; start < text.length;) {
    openers.lastIndex = start;
    const opener = openers.exec(text);
    add({ kind: "code", span: { start, end: opener?.index ?? text.length }, unescape: asWritten });
    if (!opener) break;
    const token = opened(text, opener.index, opener[0], flavor);
    add(token);
    start = token.span.end;
  }
  return tokens;
}

/** The references in SQL, leaving out those in comments. */
export function sqlReferences(text: string, flavor: SqlFlavor = "standard"): Reference[] {
  return scanSql(text, flavor).flatMap((token) =>
    token.kind === "comment" ? [] : referencesIn(token.text, token.span.start),
  );
}
