import { fail, parseTemplate, patternKind, within } from "@sluice/language";
import { spell } from "../parse-value";
import { entityQuery, type Lookup, type Value } from "../value";
import { RangeMatcher } from "./range-matcher";

/** A part of a path or table name. `**` that stands for whole folders takes its `/`, and matches no folder too. */
export type Piece =
  | { readonly kind: "literal"; readonly text: string }
  | { readonly kind: "wildcard"; readonly text: "?" | "*" | "**" | "**/" }
  | { readonly kind: "pattern" | "range"; readonly text: string; readonly value: Value };

/** The pieces from `first` up to but not including `last` came from this parameter. */
export interface Capture {
  readonly name: string;
  readonly first: number;
  readonly last: number;
}

export interface NameParts {
  readonly pieces: readonly Piece[];
  readonly captures: readonly Capture[];
  /** For people. */
  readonly text: string;
}

const WILDCARDS = /(?<=^|\/)\*\*+\/|\*+|\?|[^*?]+/g;

export function refuseName(message: string, hint?: string): never {
  fail({ code: "bad_path", message, hint });
}

/** Drops `./` and repeated `/`, which a listing never has: `in/` joined to `/a.csv` is `in/a.csv`. */
function tidy(before: string, text: string): string {
  const lead = before === "" ? "^" : before.endsWith("/") ? "/" : "";
  if (lead === "^" && text.startsWith("/")) return text;
  const folded = `${lead && "/"}${text}`.replace(/\/(?:\.?\/)+/g, "/");
  return lead ? folded.slice(1) : folded;
}

class NameBuilder {
  readonly pieces: Piece[] = [];
  readonly captures: Capture[] = [];
  text = "";
  /** The name so far with a stand-in for each piece that is not literal. */
  outline = "";
  private readonly wantsOne: boolean;

  constructor(wantsOne: boolean) {
    this.wantsOne = wantsOne;
  }

  template(template: string, lookup: Lookup): void {
    for (const part of parseTemplate(template)) {
      if (part.kind === "text") this.wildcards(part.text);
      else {
        const first = this.pieces.length;
        within({ span: part.span }, () => this.value(part.name, lookup(part.name)));
        this.captures.push({ name: part.name, first, last: this.pieces.length });
      }
    }
  }

  private add(piece: Piece): void {
    this.pieces.push(piece);
    this.text += piece.kind === "pattern" || piece.kind === "range" ? `{${piece.text}}` : piece.text;
    this.outline += piece.kind === "literal" || piece.text === "**/" ? piece.text : "*";
  }

  private literal(written: string): void {
    // `.` from one value and `/` from the next text are a `./` too.
    const last = this.pieces.at(-1);
    if (written.startsWith("/") && last?.text === "." && /(^|\/)\.$/.test(this.outline.slice(-2))) {
      this.pieces[this.pieces.length - 1] = { kind: "literal", text: "" };
      this.text = this.text.slice(0, -1);
      this.outline = this.outline.slice(0, -1);
      return this.literal(written.replace(/^\/+/, ""));
    }
    this.add({ kind: "literal", text: tidy(this.outline, written) });
  }

  private wildcards(text: string): void {
    for (const [piece] of text.matchAll(WILDCARDS)) {
      if (piece === "?" || piece === "*") this.add({ kind: "wildcard", text: piece });
      else if (!piece.startsWith("*")) this.literal(piece);
      else if (piece.endsWith("/") && (this.outline === "" || this.outline.endsWith("/")))
        this.add({ kind: "wildcard", text: "**/" });
      else {
        this.add({ kind: "wildcard", text: "**" });
        if (piece.endsWith("/")) this.literal("/");
      }
    }
  }

  private value(name: string, value: Value): void {
    const { type, text, template, references } = value;
    if (text === null) refuseName(`${name} is null in this run, so it cannot be part of a name.`);
    if (entityQuery(value) !== undefined) refuseName(`${name} is a query, so it cannot be part of a name.`);
    const period = type === "DATE_RANGE" && this.wantsOne ? new RangeMatcher(value).soleName() : undefined;
    if (period !== undefined) this.literal(period);
    else if (type === "DATE_RANGE") this.add({ kind: "range", text, value });
    else if (type === "PATTERN" && patternKind(text) !== "literal")
      this.add({ kind: "pattern", text, value });
    else if (type !== "ENTITY") this.literal(spell(value));
    else if (template === undefined) this.wildcards(text);
    else this.template(template, (inner) => references?.get(inner) as Value);
  }
}

/** Resolves the references in a path or table name, and refuses one that could leave its asset. */
export function nameParts(template: string, lookup: Lookup, { wantsOne = false } = {}): NameParts {
  const builder = new NameBuilder(wantsOne);
  builder.template(template, lookup);
  const { pieces, captures, text, outline } = builder;
  if (outline === "")
    refuseName(template === "" ? "The name is empty." : `The name ${template} comes out empty.`);
  if (outline.includes("\0")) refuseName(`The name ${JSON.stringify(text)} has a NUL character in it.`);
  if (/(^|[/\\])\.\.($|[/\\])/.test(outline))
    refuseName(`The path ${text} has .. in it, and a path must stay inside its asset.`);
  if (/^([/\\]|[A-Za-z]:[/\\])/.test(outline))
    refuseName(
      `The path ${text} is absolute, and a path must stay inside its asset.`,
      "Write it from the asset's top folder, with no / in front.",
    );
  return { pieces, captures, text };
}
