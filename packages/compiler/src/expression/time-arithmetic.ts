import type { TimeUnit } from "@sluice/language";
import { primitive, share } from "../dialect/template";
import { asTime, asWhole } from "./coerce";
import { timeConstant } from "./constants";
import { timeSql } from "./convert";
import { castSql, failAt, refuse, type Operand } from "./operand";
import type { Site } from "./scope";
import { DATE, DATETIME, INTEGER, isTime, LONG, STRING } from "./types";

export const UNIT_LENGTHS: Record<TimeUnit, { readonly months: number } | { readonly seconds: number }> = {
  second: { seconds: 1 },
  minute: { seconds: 60 },
  hour: { seconds: 3600 },
  day: { seconds: 86_400 },
  week: { seconds: 604_800 },
  month: { months: 1 },
  quarter: { months: 3 },
  year: { months: 12 },
};

function isCalendarUnit(unit: TimeUnit): boolean {
  return unit !== "second" && unit !== "minute" && unit !== "hour";
}

/** 10,000 years. Far past that, one engine fails in its own words and another wraps around. */
const LONGEST_STEP = { months: 120_000, seconds: 315_569_520_000 };

function limited(amount: Operand, most: number, unit: TimeUnit, site: Site): string {
  if (Math.abs(Number(amount.constant?.text)) <= most) return amount.sql;
  const cause = `a step of {value} ${unit}s is more than 10,000 years.`;
  return share(site.dialect, [amount.sql], (steps) => {
    const failure = failAt(site, { code: "overflow", cause }, castSql(site.dialect, steps, STRING));
    return `CASE WHEN ${steps} NOT BETWEEN ${-most} AND ${most} THEN ${failure} ELSE ${steps} END`;
  });
}

/** Moves a time by whole units. A DATE stays one unless the unit is shorter than a day. */
export function shift(time: Operand, amount: Operand, unit: TimeUnit, sign: 1 | -1, site: Site): Operand {
  const { dialect } = site;
  const user = `a step in ${unit}s`;
  const { sql, type: from } = asTime(time, user, site);
  const length = UNIT_LENGTHS[unit];
  const most =
    "months" in length ? LONGEST_STEP.months / length.months : LONGEST_STEP.seconds / length.seconds;
  const times = (factor: number, type = INTEGER): string =>
    `(${limited(asWhole(amount, user, site, type), Math.floor(most), unit, site)} * ${sign * factor})`;
  const type = from.kind === "DATE" && !isCalendarUnit(unit) ? DATETIME : from;
  if (type.kind === "DATE" && "seconds" in length)
    return { sql: primitive(dialect, "addDaysToDate", sql, times(length.seconds / 86_400)), type };
  const wallClock = timeSql(dialect, sql, from, DATETIME);
  const moved =
    "months" in length
      ? primitive(dialect, "addMonths", wallClock, times(length.months))
      : primitive(dialect, "addSeconds", wallClock, times(length.seconds, LONG));
  return { sql: timeSql(dialect, moved, DATETIME, type), type };
}

/** `+` and `-` where a side is a time: days are added, and two dates give the days between. Else undefined. */
export function timeArithmetic(
  operator: "+" | "-",
  left: Operand,
  right: Operand,
  site: Site,
): Operand | undefined {
  const { dialect } = site;
  const spellsTime = ({ type, constant, doubt }: Operand): boolean =>
    isTime(type) ||
    doubt?.looksLike === "date" ||
    (type.kind === "STRING" && timeConstant(dialect, constant?.text?.trim() ?? "") !== undefined);
  if (!spellsTime(right) && !(operator === "-" && right.type.kind === "NULL"))
    return spellsTime(left) ? shift(left, right, "day", operator === "+" ? 1 : -1, site) : undefined;
  if (operator === "+") return shift(right, left, "day", 1, site);
  if (!spellsTime(left) && !spellsTime(right)) return undefined;
  const [end, start] = [left, right].map((side) => {
    const time = asTime(side, "subtracting a date", site);
    if (time.type.kind === DATE.kind) return time.sql;
    return refuse(
      side,
      "wrong_type",
      "Only two DATEs can be subtracted, since a difference of times needs a unit.",
      "Use DATEDIFF('second', start, end), or another unit.",
    );
  });
  const days = castSql(dialect, primitive(dialect, "daysBetween", start!, end!), INTEGER);
  return { sql: days, type: INTEGER, wholeDigits: 7 };
}
