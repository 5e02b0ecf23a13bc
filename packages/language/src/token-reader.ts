import { type Token, tokenizeExpression } from "./expression-tokens";
import { fail, type Span } from "./problem";

const UNCLOSED: Readonly<Record<string, string>> = {
  "'": "This text has no closing '. Write '' for a quote inside it.",
  '"': 'This column name has no closing ".',
  "`": "This pattern has no closing `.",
  "/": "This comment has no closing */.",
};

function hintFor({ text }: Token): string | undefined {
  if (/[‘’“”]/.test(text)) return "Use straight quotes: '…' for text and \"…\" for a column's name.";
  if (text === "$") return "Write a parameter as $name or ${name}.";
  if (text === "&" || text === "|" || text === "!") return "Write AND, OR and NOT as words.";
  return undefined;
}

/** A cursor over the tokens that carry meaning. Words are compared in capitals. */
export class TokenReader {
  private readonly tokens: readonly Token[];
  private readonly length: number;
  private position = 0;

  constructor(text: string) {
    this.length = text.length;
    this.tokens = tokenizeExpression(text).filter(({ kind }) => kind !== "space" && kind !== "comment");
  }

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.position + ahead];
  }

  /** The word or symbol that comes next, or "" for any other token. */
  word(ahead = 0): string {
    const token = this.peek(ahead);
    return token?.kind === "word" || token?.kind === "symbol" ? token.text.toUpperCase() : "";
  }

  next(wanted: string): Token {
    const token = this.peek() ?? this.unexpected(wanted);
    this.position++;
    return token;
  }

  /** Moves past these words if they all come next. */
  take(...words: string[]): boolean {
    if (!words.every((word, ahead) => this.word(ahead) === word)) return false;
    this.position += words.length;
    return true;
  }

  expect(...words: string[]): void {
    if (!this.take(...words)) this.unexpected(words.join(" "));
  }

  wholeNumber(): number {
    if (!/^\d{1,9}$/.test(this.peek()?.text ?? "")) this.unexpected("a whole number");
    return Number(this.next("a whole number").text);
  }

  separated<T>(item: () => T): T[] {
    const items = [item()];
    while (this.take(",")) items.push(item());
    return items;
  }

  get start(): number {
    return this.peek()?.span.start ?? this.length;
  }

  spanFrom(start: number): Span {
    return { start, end: this.peek(-1)?.span.end ?? start };
  }

  refuse(message: string, hint?: string, code = "syntax"): never {
    const span = this.peek()?.span ?? { start: this.length, end: this.length };
    return fail({ code, message, hint, at: { span } });
  }

  unexpected(wanted: string, hint?: string): never {
    const token = this.peek();
    if (!token) return this.refuse(`The expression ends where ${wanted} should follow.`);
    if (token.kind === "unclosed") return this.refuse(UNCLOSED[token.text.charAt(0)] ?? "");
    const found = `${token.text.slice(0, 40)} at position ${token.span.start + 1}`;
    return this.refuse(`Expected ${wanted}, but found ${found}.`, hintFor(token) ?? hint);
  }
}
