import { escapeRegex } from "@sluice/language";
import type { Template, TimeField, TimeFormatPart } from "./dialect";
import { notOnSpark } from "./spark-refusal";
import { javaRegex } from "./spark-regex";

const LETTERS: Partial<Record<TimeField, string>> = {
  year: "yyyy",
  shortYear: "yy",
  month: "MM",
  bareMonth: "M",
  shortMonthName: "MMM",
  monthName: "MMMM",
  day: "dd",
  bareDay: "d",
  dayOfYear: "DDD",
  shortDayName: "EEE",
  dayName: "EEEE",
  hour: "HH",
  bareHour: "H",
  hour12: "hh",
  bareHour12: "h",
  meridiem: "a",
  minute: "mm",
  second: "ss",
  millisecond: "SSS",
  microsecond: "SSSSSS",
};

export function sparkTimeFormat(parts: readonly TimeFormatPart[]): string {
  const patterns = parts.map((part) => {
    if ("field" in part) return LETTERS[part.field] ?? notOnSpark(`A time format with an ${part.field}`);
    return part.text.includes("'") ? notOnSpark("A time format with a quote") : part.text && `'${part.text}'`;
  });
  // Each is a section of its own, so that two of a kind do not run together.
  return patterns.map((pattern) => `[${pattern}]`).join("");
}

/** Where each field that can be read stands among the arguments of `make_timestamp`. */
const PLACES: Partial<Record<TimeField, number>> = {
  year: 0,
  month: 1,
  bareMonth: 1,
  day: 2,
  bareDay: 2,
  hour: 3,
  bareHour: 3,
  minute: 4,
  second: 5,
};

/** Spark's own reader wants two digits for `dd`, so the fields are cut out by a pattern. */
export function sparkTimeReader(
  parts: readonly TimeFormatPart[],
  quoteText: (text: string) => string,
): Template {
  const places: number[] = [];
  const shapes = parts.map((part) => {
    if ("text" in part) return javaRegex(escapeRegex(part.text)).replace(/(?:\\? )+/g, " +");
    const place = PLACES[part.field];
    if (place === undefined || places.includes(place))
      notOnSpark(`Reading a time by a format with its ${part.field}`);
    places.push(place);
    return place === 0 ? String.raw`(\d{4})` : String.raw`(\d{1,2}+)`;
  });
  // An @ would read as a placeholder.
  const pattern = quoteText(String.raw`\A\s*${shapes.join("")}\s*\z`).replaceAll("@", "\\u0040");
  const fields = ["1900", "1", "1", "0", "0", "0"].map((otherwise, place) =>
    places.includes(place)
      ? `TRY_CAST(regexp_extract(@0, ${pattern}, ${places.indexOf(place) + 1}) AS INT)`
      : otherwise,
  );
  return `CASE WHEN ${fields[5]} < 60 THEN try_make_timestamp_ntz(${fields.join(", ")}) END`;
}
