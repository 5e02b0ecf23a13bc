import { escapePattern, MONTH_NAMES, type Span, wallTime } from "@sluice/language";

/** A way to read a text as a time. */
export interface TimeGuess {
  readonly format: string;
  /** The wall-clock time that the text spells in that format. */
  readonly wall: number;
}

const LONGEST_TIME = 60;
/** Most likely first. Each letter is a field of `wallTime`, named as in `FIELDS`. */
const ORDERS = ["yMd", "dMy", "Mdy", "yM", "My", "y"].flatMap((date) =>
  date.length === 3 ? [date, `${date}H`, `${date}Hm`, `${date}Hms`, `${date}HmsS`] : [date],
);
const FIELDS = "yMdHmsS";

const digits =
  (pattern: string) =>
  (text: string): [number, number] | undefined => {
    const found = new RegExp(`^(?:${pattern})`).exec(text)?.[0];
    return found === undefined ? undefined : [Number(found), found.length];
  };
const monthName =
  (length?: number) =>
  (text: string): [number, number] | undefined => {
    const names = MONTH_NAMES.map((name) => name.slice(0, length).toLowerCase());
    const index = names.findIndex((name) => text.toLowerCase().startsWith(name));
    return index < 0 ? undefined : [index + 1, names[index]!.length];
  };

/** For each symbol, the number at the start of a text and how many characters spell it. */
const READERS = Object.entries({
  yyyy: digits("(19|20)\\d\\d"),
  yy: digits("\\d\\d"),
  MM: digits("\\d\\d"),
  M: digits("[1-9]\\d?"),
  MMM: monthName(3),
  MMMM: monthName(),
  dd: digits("\\d\\d"),
  d: digits("[1-9]\\d?"),
  HH: digits("\\d\\d"),
  mm: digits("\\d\\d"),
  ss: digits("\\d\\d"),
  SSS: digits("\\d{3}"),
});

function literal(text: string): string {
  return text.replace(/[A-Za-z'](?:.*[A-Za-z'=])?/s, (letters) => `'${letters.replaceAll("'", "''")}'`);
}

/** Every reading of `text` as the fields of `order`, with any text but digits around them. */
function* readings(text: string, order: string, fields: number[] = [], format = ""): Generator<TimeGuess> {
  if (order === "") {
    const wall = wallTime(fields);
    if (wall !== undefined && !/\d/.test(text)) yield { format: format + literal(text), wall };
    return;
  }
  const firstDigit = text.search(/\d|$/);
  for (const [symbol, read] of READERS.filter(([each]) => each[0] === order[0])) {
    const isName = symbol.startsWith("MMM");
    for (let start = isName ? 0 : firstDigit; start <= firstDigit; start++) {
      const [number, length] = read(text.slice(start)) ?? [];
      if (number === undefined || length === undefined) continue;
      const [gap, rest] = [text.slice(0, start), text.slice(start + length)];
      if (isName && (/[A-Za-z]$/.test(gap) || /^[A-Za-z]/.test(rest))) continue;
      // Where numbers run together, only a fixed width tells them apart.
      if (symbol.length === 1 && ((gap === "" && /[^M]$|(?<!M)MM?$/.test(format)) || /^\d/.test(rest)))
        continue;
      const next = [...fields];
      next[FIELDS.indexOf(symbol[0]!)] = symbol === "yy" ? number + (number < 69 ? 2000 : 1900) : number;
      yield* readings(rest, order.slice(1), next, format + literal(gap) + symbol);
    }
  }
}

/** The formats that spell this text as a real time, most likely first. There are several for `03-04-2020`. */
export function guessTimeFormats(text: string): TimeGuess[] {
  if (text.length > LONGEST_TIME) return [];
  const symbolsOf = ({ format }: TimeGuess): string[] =>
    format.replace(/'[^']*'/g, " ").match(/([A-Za-z])\1*/g) ?? [];
  const all = ORDERS.flatMap((order) => [...readings(text, order)]);
  const mostly = (guesses: TimeGuess[], test: (symbols: string[]) => boolean): TimeGuess[] => {
    const better = guesses.filter((guess) => test(symbolsOf(guess)));
    return better.length > 0 ? better : guesses;
  };
  const named = mostly(all, (symbols) => symbols.some((symbol) => symbol.startsWith("MMM")));
  const likely = mostly(named, (symbols) => symbols.includes("yyyy"));
  // A name that drops one leading zero drops them all, so `3/15/2020` is `M/d/yyyy`.
  const even = mostly(
    likely,
    (symbols) =>
      !(symbols.includes("M") && symbols.includes("dd")) &&
      !(symbols.includes("MM") && symbols.includes("d")),
  );
  // `04-04-2020` is one day either way, but the names beside it are not.
  const orderOf = (guess: TimeGuess): string =>
    symbolsOf(guess)
      .map((symbol) => symbol[0])
      .join("");
  return even.filter((guess) => even.find((other) => orderOf(other) === orderOf(guess)) === guess);
}

const MONTH = `(?:${MONTH_NAMES.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join("|")})`;
const TIME_LIKE = new RegExp(
  `(?:year=)?(?:${MONTH}[-_ ]?)?\\d+(?:(?:[-_./ T:]|/[a-z]+=|[-_ ]?${MONTH}[-_ ]?)\\d+)*`,
  "gi",
);

/** Where a path spells a time: the longest such place. */
export function findTime(path: string): Span | undefined {
  const found = [...path.matchAll(TIME_LIKE)].flatMap(({ 0: text, index }) => {
    const numbers = [...text.slice(0, LONGEST_TIME).matchAll(/\d+/g)];
    const starts = [0, ...numbers.map((each) => each.index)];
    return starts.flatMap((start) =>
      numbers.map((each) => ({ start: index + start, end: index + each.index + each[0].length })),
    );
  });
  return found
    .toSorted((a, b) => b.end - b.start - (a.end - a.start))
    .find(({ start, end }) =>
      guessTimeFormats(path.slice(start, end)).some(({ format }) => format.includes("yyyy")),
    );
}

/** Patterns that match this text and others like it, narrowest first. */
export function guessPatterns(text: string): string[] {
  const tokenOf = (run: string): string | undefined => {
    if (/^\d+$/.test(run)) return "{digit}";
    if (/^\p{Lu}+$/u.test(run)) return "{upper}";
    if (/^\p{Ll}+$/u.test(run)) return "{lower}";
    return /^\p{L}+$/u.test(run) ? "{alpha}" : undefined;
  };
  const runs = text.match(/\d+|\p{L}+|./gsu) ?? [];
  const spelled = (repeat: (run: string) => string): string =>
    runs.map((run) => (tokenOf(run) ? tokenOf(run) + repeat(run) : escapePattern(run))).join("");
  const anything = text
    .split("/")
    .map((part) => (part ? "{any}+" : ""))
    .join("/");
  return [...new Set([spelled(() => "+"), spelled((run) => `{${Array.from(run).length}}`), anything])].map(
    (body) => `\`${body}\``,
  );
}
