import {
  formatTime,
  instantAt,
  isoDate,
  isoDateTime,
  isRelativeTime,
  isSpellable,
  parseRange,
  parseTime,
  parseTimeFormat,
  printRange,
  startOf,
  type Clock,
  type Period,
  type Time,
} from "@sluice/language";
import type { Declaration } from "../declaration";
import { refuse, type TypeDefinition } from "./type-definition";

const properties = ["format", "timezone"] as const;
const RELATIVE = "or a relative time such as yesterday or start of month - 1 day";

/** A value's one spelling has nothing relative left in it, so any reference time reads it back. */
function readBack(timezone = "UTC"): Clock {
  return { referenceTime: "1970-01-01T00:00:00Z", timezone };
}

export function timeOf(text: string, { timezone }: Declaration): Time {
  return parseTime(text, readBack(timezone)) ?? refuse(`${text} is not a time.`);
}

export function periodOf(text: string): Period {
  return parseRange(text, readBack()) ?? refuse(`${text} is not a range.`);
}

function readTime(text: string, clock: Clock): Time | undefined {
  const time = parseTime(text, clock);
  if (time && !isSpellable(time.instant ?? time.wall)) refuse("A time must lie in the years 1 to 9999.");
  return time?.covers === "year" || time?.covers === "month" ? undefined : time;
}

function byFormat(text: string, declaration: Declaration): string {
  const { format } = declaration;
  return format === undefined ? text : formatTime(timeOf(text, declaration).wall, parseTimeFormat(format));
}

export const dateType: TypeDefinition = {
  family: "time",
  properties,
  expects: () => `a date such as 2024-03-01, ${RELATIVE}`,
  read(text, _, clock) {
    const time = readTime(text, clock);
    if (time && !isRelativeTime(text) && (time.micros > 0 || startOf(time.wall, "day") !== time.wall))
      refuse("Its time of day would be lost.");
    return time && isoDate(time.wall);
  },
  spell: byFormat,
};

export const dateTimeType: TypeDefinition = {
  family: "time",
  properties,
  expects: () => `a date and time such as 2024-03-01T10:30:00, ${RELATIVE}`,
  read(text, _, clock) {
    const time = readTime(text, clock);
    return time && isoDateTime(time.wall, time.micros);
  },
  spell: byFormat,
};

export const timestampType: TypeDefinition = {
  family: "time",
  properties,
  expects: () => `an instant such as 2024-03-01T10:30:00Z, ${RELATIVE}`,
  read(text, _, clock) {
    const time = readTime(text, clock);
    return time && `${isoDateTime(time.instant ?? instantAt(time.wall, clock.timezone), time.micros)}Z`;
  },
  spell(text, declaration) {
    if (declaration.format !== undefined) return byFormat(text, declaration);
    const { wall, micros, instant = wall } = timeOf(text, declaration);
    const offset = wall - instant;
    // ISO cannot spell the odd seconds of the zones before standard time.
    if (offset === 0 || offset % 60_000 !== 0) return text;
    return `${isoDateTime(wall, micros)}${offset < 0 ? "-" : "+"}${isoDateTime(Math.abs(offset)).slice(11, 16)}`;
  },
};

export const rangeType: TypeDefinition = {
  family: "range",
  properties,
  expects: () => "a range such as 2024-03-01..2024-03-31, 2024-03-01.., last 7 days, this month or all",
  read(text, _, clock) {
    const range = parseRange(text, clock);
    // `start of month..yesterday` is rightly empty on the first of a month.
    if (range && !isRelativeTime(text) && range.start >= range.end) refuse("It ends before it starts.");
    return range && printRange(range);
  },
};
