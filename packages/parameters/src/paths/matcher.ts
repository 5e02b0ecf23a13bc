import { compileRegex, patternToRegex } from "@sluice/language";
import type { NameParts, Piece } from "./pieces";
import { RangeMatcher } from "./range-matcher";

/** A pattern stays within one folder unless it spells a `/` outside a class. */
function spansFolders(pattern: string): boolean {
  return pattern
    .slice(1, -1)
    .replace(/\[(?:\\.|[^\]\\])*\]/g, "")
    .includes("/");
}

/** The same few folder and file names come up again and again in a listing. */
function patternTest(pattern: string): (text: string) => boolean {
  const regex = compileRegex(patternToRegex(pattern));
  const known = new Map<string, boolean>();
  return (text) => {
    let matches = known.get(text);
    if (matches === undefined) {
      matches = regex.matches(text);
      if (known.size < 10_000) known.set(text, matches);
    }
    return matches;
  };
}

type Step = (at: number) => boolean;

/**
 * Matches names against pieces. It backtracks, since only a calendar can tell which reading of a name
 * is a date, but it never tries the same piece at the same place twice.
 */
export class Matcher {
  private readonly parts: NameParts;
  private readonly steps: readonly Step[];
  private readonly ranges: readonly (RangeMatcher | undefined)[];
  /** For a pattern or range that an earlier piece already matched: that piece, which it must agree with. */
  private readonly twins: readonly number[];
  private readonly twinned: readonly number[];
  private name = "";
  private isFolder = false;
  private readonly starts: number[] = [];
  private readonly periods: number[] = [];
  private readonly deadEnds = new Set<number | string>();

  constructor(parts: NameParts) {
    const { pieces } = parts;
    this.parts = parts;
    this.ranges = pieces.map((piece) => (piece.kind === "range" ? new RangeMatcher(piece.value) : undefined));
    this.twins = pieces.map((piece, index) => {
      const first =
        "value" in piece ? pieces.findIndex((other) => "value" in other && other.value === piece.value) : -1;
      return first < index ? first : -1;
    });
    this.twinned = [...new Set(this.twins)].filter((index) => index >= 0);
    this.steps = pieces.map((piece, index) => this.stepFor(piece, index));
  }

  prefix(): string {
    const { pieces } = this.parts;
    const end = pieces.findIndex(({ kind }) => kind !== "literal");
    const literals = (end < 0 ? pieces : pieces.slice(0, end)).map(({ text }) => text);
    return literals.join("") + (this.ranges[end]?.prefix() ?? "");
  }

  mayContain(folder: string): boolean {
    return this.run(folder, true);
  }

  match(name: string): Map<string, string> | undefined {
    if (!this.run(name, false)) return undefined;
    const captured = new Map<string, string>();
    for (const { name: parameter, first, last } of this.parts.captures) {
      const range = last === first + 1 ? this.ranges[first] : undefined;
      const text = range
        ? range.iso(this.periods[first] ?? 0)
        : name.slice(this.starts[first], this.starts[last]);
      if (!captured.has(parameter)) captured.set(parameter, text);
    }
    return captured;
  }

  private run(name: string, isFolder: boolean): boolean {
    this.name = name;
    this.isFolder = isFolder;
    if (this.deadEnds.size > 0) this.deadEnds.clear();
    return this.from(0, 0);
  }

  private from(index: number, at: number): boolean {
    this.starts[index] = at;
    const step = this.steps[index];
    // A name that is itself a folder, as a target's is, holds that folder's files.
    if (at === this.name.length && (this.isFolder || !step)) return true;
    return step !== undefined && step(at);
  }

  private textOf(index: number): string {
    return this.name.slice(this.starts[index], this.starts[index + 1]);
  }

  private stepFor(piece: Piece, index: number): Step {
    const rest: Step = (end) => this.from(index + 1, end);
    const literal = (text: string, at: number): boolean =>
      this.name.startsWith(text, at)
        ? rest(at + text.length)
        : this.isFolder && text.startsWith(this.name.slice(at));
    const twin = this.twins[index] ?? -1;
    const range = this.ranges[index];
    if (piece.kind === "literal") return (at) => literal(piece.text, at);
    if (twin >= 0) return (at) => literal(this.textOf(twin), at);
    if (range) {
      const found = (end: number, start: number): boolean => {
        this.periods[index] = start;
        return rest(end);
      };
      return this.once(index, (at) => range.match(this.name, at, this.isFolder, found));
    }
    if (piece.kind === "pattern")
      return this.stretch(index, spansFolders(piece.text), patternTest(piece.text));
    if (piece.text === "?") {
      return (at) => {
        const character = this.name.codePointAt(at);
        return character !== undefined && this.name[at] !== "/" && rest(at + (character > 0xffff ? 2 : 1));
      };
    }
    const wholeFolders = (text: string): boolean => text === "" || text.endsWith("/");
    return this.stretch(index, piece.text !== "*", piece.text === "**/" ? wholeFolders : undefined);
  }

  /** A piece of any length, longest first. */
  private stretch(index: number, crossesFolders: boolean, test?: (text: string) => boolean): Step {
    const next = this.parts.pieces[index + 1];
    const follower = next?.kind === "literal" ? next.text[0] : undefined;
    return this.once(index, (at) => {
      if (crossesFolders && this.isFolder) return true;
      const { name } = this;
      const slash = crossesFolders ? -1 : name.indexOf("/", at);
      for (let end = slash < 0 ? name.length : slash; end >= (next ? at : name.length); end--) {
        if (follower !== undefined && name[end] !== follower) continue;
        if ((!test || test(name.slice(at, end))) && this.from(index + 1, end)) return true;
      }
      return false;
    });
  }

  private once(index: number, step: Step): Step {
    // The first piece that is not literal is only ever reached at one place.
    if (this.parts.pieces.slice(0, index).every(({ kind }) => kind === "literal")) return step;
    const earlier = this.twinned.filter((twin) => twin < index);
    return (at) => {
      const place = at * this.parts.pieces.length + index;
      const key =
        earlier.length === 0 ? place : `${place}/${earlier.map((twin) => this.textOf(twin)).join("\0")}`;
      if (this.deadEnds.has(key)) return false;
      if (step(at)) return true;
      this.deadEnds.add(key);
      return false;
    };
  }
}
