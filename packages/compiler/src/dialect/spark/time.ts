import { escapeRegex } from "@sluice/language";
import type { Template, TimeField, TimeFormatPart } from "../dialect";
import { bind, quoteText } from "./literals";
import { notOnSpark } from "./refusal";
import { javaRegex } from "./regex";
import { valueSql } from "./values";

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
  // Each is a section of its own, so that two of a kind do not run together.
  const sections = parts.map((part) =>
    "field" in part
      ? `[${LETTERS[part.field] ?? notOnSpark(`A time format with an ${part.field}`)}]`
      : part.text.replace(/[^']+|'/g, (text) => (text === "'" ? "['']" : `['${text}']`)),
  );
  return sections.join("");
}

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
const DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

type Slot =
  | "year"
  | "month"
  | "day"
  | "days"
  | "weekday"
  | "hour"
  | "afternoon"
  | "minute"
  | "second"
  | "micros"
  | "offset";

interface Reading {
  readonly slot: Slot;
  readonly shape: string;
  /** The slot's number, or null, from the text that `shape` matched. */
  readonly read: (text: string) => string;
}

function digits(slot: Slot, most: number, convert = (number: string): string => number): Reading {
  return { slot, shape: String.raw`\d{1,${most}}+`, read: (text) => convert(`int(${text})`) };
}

function named(slot: Slot, names: readonly string[], length?: number): Reading {
  const spelled = names.map((name) => name.slice(0, length).toLowerCase());
  const list = `array(${spelled.map(quoteText).join(", ")})`;
  return {
    slot,
    shape: `(?i:${spelled.join("|")})`,
    read: (text) => `int(array_position(${list}, lower(${text})))`,
  };
}

function fraction(most: number): Reading {
  return { ...digits("micros", most), read: (text) => `int(rpad(${text}, 6, '0'))` };
}

function within(low: number, high: number): (number: string) => string {
  return (number) => `if(${number} BETWEEN ${low} AND ${high}, ${number}, NULL)`;
}

const READINGS: Record<TimeField, Reading> = {
  year: digits("year", 4),
  shortYear: digits("year", 2, (year) => `((${year} + 31) % 100 + 1969)`),
  month: digits("month", 2),
  bareMonth: digits("month", 2),
  shortMonthName: named("month", MONTHS, 3),
  monthName: named("month", MONTHS),
  day: digits("day", 2),
  bareDay: digits("day", 2),
  dayOfYear: digits("days", 3, within(1, 366)),
  shortDayName: named("weekday", DAYS, 3),
  dayName: named("weekday", DAYS),
  hour: digits("hour", 2),
  bareHour: digits("hour", 2),
  hour12: digits("hour", 2, within(1, 12)),
  bareHour12: digits("hour", 2, within(1, 12)),
  meridiem: named("afternoon", ["am", "pm"]),
  minute: digits("minute", 2),
  second: digits("second", 2, within(0, 59)),
  millisecond: fraction(3),
  microsecond: fraction(6),
  offset: {
    slot: "offset",
    shape: String.raw`[+-]\d\d(?::?\d\d)?+`,
    read: (text) =>
      `(int(left(${text}, 1) || '1') * (int(substr(${text}, 2, 2)) * 60 + if(length(${text}) > 3, int(right(${text}, 2)), 0)))`,
  },
};

/** Spark's own reader wants two digits for `dd`, so the fields are cut out by a pattern. */
export function sparkTimeReader(parts: readonly TimeFormatPart[]): Template {
  const slots = new Map<Slot, string>();
  const shapes = parts.map((part) => {
    if ("text" in part) return javaRegex(escapeRegex(part.text)).replace(/(?:\\? )+/g, " +");
    const { slot, shape, read } = READINGS[part.field];
    if (slots.has(slot)) notOnSpark(`Reading a time by a format with its ${slot} twice`);
    slots.set(slot, read(`_f[${slots.size}]`));
    return `(${shape})`;
  });
  if (slots.has("days") && (slots.has("month") || slots.has("day")))
    notOnSpark("Reading a time by its day of the year together with its month or day");
  const at = (slot: Slot, otherwise: number): string => slots.get(slot) ?? String(otherwise);
  const hour = slots.has("afternoon")
    ? `(${within(0, 12)(at("hour", 0))} % 12 + (${at("afternoon", 1)} - 1) * 12)`
    : at("hour", 0);
  const time = `try_make_timestamp_ntz(${[at("year", 1900), at("month", 1), at("day", 1), hour, at("minute", 0), at("second", 0)].join(", ")})`;
  const moved = `${time} + make_dt_interval(${at("days", 1)} - 1, 0, -${at("offset", 0)}, ${at("micros", 0)} * 0.000001)`;
  const pattern = valueSql(String.raw`\A\s*${shapes.join("")}\s*\z`).replaceAll("@", "\\u0040");
  const fields = [...slots].map((_, index) => `regexp_extract(@0, ${pattern}, ${index + 1})`);
  return bind("_f", `array(${fields.join(", ")})`, `CASE WHEN _f[0] <> '' THEN ${moved} END`);
}
