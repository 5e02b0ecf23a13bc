import { findTime, guessTimeFormats } from "../parameterize/guess";

/** Files that differ only in the date in their names. */
export interface Series {
  readonly count: number;
  readonly before: string;
  readonly format: string;
  readonly after: string;
}

/** The longest series among these names, if they leave no doubt how its dates are spelt. */
export function seriesIn(names: readonly string[]): Series | undefined {
  const spans = new Map<string, ReturnType<typeof findTime>>();
  const groups = new Map<string, { before: string; after: string; dates: string[] }>();
  for (const name of names) {
    const shape = name.replace(/\d/g, "0");
    if (!spans.has(shape)) spans.set(shape, findTime(name));
    const span = spans.get(shape);
    if (!span || /[*?]/.test(name)) continue;
    const [before, after] = [name.slice(0, span.start), name.slice(span.end)];
    const group = groups.get(`${before}/${after}`) ?? { before, after, dates: [] };
    group.dates.push(name.slice(span.start, span.end));
    groups.set(`${before}/${after}`, group);
  }
  const [longest] = [...groups.values()].sort((a, b) => b.dates.length - a.dates.length);
  if (!longest || longest.dates.length < 2) return undefined;
  const { before, after, dates } = longest;
  const [format, rival] = dates
    .map((date) => guessTimeFormats(date).map((guess) => guess.format))
    .reduce((common, formats) => common.filter((each) => formats.includes(each)));
  return format && !rival ? { count: dates.length, before, format, after } : undefined;
}
