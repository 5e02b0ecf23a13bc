import type { TimeUnit } from "@sluice/language";
import { unitNamed } from "../expression/arguments";
import type { Context } from "../expression/context";
import { primitive } from "../dialect/template";
import { constantOf, type Operand } from "../expression/operand";
import { shift } from "../expression/time-arithmetic";
import { DATE, LONG, TIMESTAMP } from "../expression/types";
import type { FunctionEntry } from "./definition";
import { formatTime } from "./time-format";
import { truncateTime, unitsBetween } from "./time-units";

const MOMENT = "DATETIME '2024-02-29 13:45:30'";
const DAY = "DATE '2024-02-29'";
const KNOWN_YEAR = "@0 BETWEEN 1 AND 9999";

function unitOf({ constant }: Operand): TimeUnit {
  return unitNamed(constant!.text!)!;
}

function now({ dialect, scope }: Context): Operand {
  return constantOf(dialect, TIMESTAMP, scope.referenceTime);
}

/** A function that gives one field of a time as a number. */
function part(
  name: string,
  description: string,
  result: string,
  more: Partial<FunctionEntry> = {},
): FunctionEntry {
  const sql = `${name.toLowerCase()}(@0)`;
  return {
    name,
    description,
    takes: { time: "wallClock" },
    returns: "INTEGER",
    sql,
    digits: 6,
    example: [`${name}(${MOMENT})`, result],
    ...more,
  };
}

export const TIME_FUNCTIONS: readonly FunctionEntry[] = [
  {
    name: "NOW",
    aliases: ["CURRENT_TIMESTAMP", "SYSDATE", "SYSTIMESTAMP"],
    description: "The run's reference time: the same in every row, and again in a retry.",
    takes: {},
    returns: "TIMESTAMP",
    bare: true,
    compile: (_, context) => now(context),
    example: ["NOW()", "2024-03-15T23:30:00Z"],
  },
  {
    name: "TODAY",
    aliases: ["CURRENT_DATE"],
    description: "The date of the run's reference time, in UTC or in a time zone.",
    takes: { "zone?": "zone" },
    defaults: ["'UTC'"],
    returns: "DATE",
    bare: true,
    compile: ([zone], context, emit) => emit([now(context), zone!], DATE),
    example: ["TODAY('Europe/Rome')", "2024-03-16"],
  },
  part("YEAR", "The year.", "2024"),
  part("QUARTER", "The quarter, from 1 to 4.", "1"),
  part("MONTH", "The month, from 1 to 12.", "2"),
  part("WEEK", "The ISO week, from 1 to 53.", "9", {
    aliases: ["WEEKOFYEAR", "WEEKNUM"],
    sql: "weekofyear(@0)",
  }),
  part("WEEK_YEAR", "The year that the ISO week belongs to.", "2024", {
    aliases: ["ISOYEAR"],
    sql: undefined,
  }),
  part("DAY", "The day of the month.", "29", { aliases: ["DAYOFMONTH"] }),
  part("DAY_OF_WEEK", "The day of the week: Monday is 1 and Sunday 7.", "4", {
    aliases: ["ISODOW", "WEEKDAY"],
    sql: undefined,
  }),
  part("DAY_OF_YEAR", "The day of the year, from 1 to 366.", "60", {
    aliases: ["DAYOFYEAR", "DOY"],
    sql: "dayofyear(@0)",
  }),
  part("HOUR", "The hour, from 0 to 23.", "13"),
  part("MINUTE", "The minute.", "45"),
  part("SECOND", "The whole second.", "30"),
  {
    name: "DATE_PART",
    description: "The field of a time that a unit names.",
    takes: { unit: "unit", time: "wallClock" },
    returns: "INTEGER",
    digits: 6,
    sql: "floor(date_part(@0, @1))",
    example: [`DATE_PART('month', ${DAY})`, "2"],
  },
  {
    name: "GET_DATE_PART",
    description: "As `DATE_PART`, with the time first.",
    takes: { time: "wallClock", unit: "unit" },
    returns: "INTEGER",
    digits: 6,
    sql: "floor(date_part(@1, @0))",
    example: [`GET_DATE_PART(${DAY}, 'DD')`, "29"],
  },
  {
    name: "MONTH_NAME",
    aliases: ["MONTHNAME"],
    description: "The month's English name.",
    takes: { time: "time" },
    returns: "STRING",
    compile: ([time], context) => formatTime(time!, [{ field: "monthName" }], context),
    example: [`MONTH_NAME(${DAY})`, "February"],
  },
  {
    name: "DAY_NAME",
    aliases: ["DAYNAME", "WEEKDAYNAME"],
    description: "The weekday's English name.",
    takes: { time: "time" },
    returns: "STRING",
    compile: ([time], context) => formatTime(time!, [{ field: "dayName" }], context),
    example: [`DAY_NAME(${DAY})`, "Thursday"],
  },
  {
    name: "DATE_TRUNC",
    description: "The start of the unit that a time lies in, with the time's type. Weeks start on Monday.",
    takes: { unit: "unit", time: "time" },
    returns: "time",
    compile: ([unit, time], context) => truncateTime(time!, unitOf(unit!), context),
    example: [`DATE_TRUNC('month', ${DAY})`, "2024-02-01"],
  },
  {
    name: "LAST_DAY",
    aliases: ["EOMONTH"],
    description: "The last day of the month.",
    takes: { time: "date" },
    returns: "DATE",
    sql: "last_day(@0)",
    example: ["LAST_DAY(DATE '2023-02-10')", "2023-02-28"],
  },
  {
    name: "DATEADD",
    aliases: ["TIMESTAMPADD"],
    description: "A time moved by whole units.",
    takes: { unit: "unit", amount: "number", time: "time" },
    returns: "time",
    compile: ([unit, amount, time], context) => shift(time!, amount!, unitOf(unit!), 1, context),
    example: [`DATEADD('hour', 12, ${MOMENT})`, "2024-03-01T01:45:30"],
  },
  {
    name: "ADD_TO_DATE",
    description: "As `DATEADD`, with the time first.",
    takes: { time: "time", unit: "unit", amount: "number" },
    returns: "time",
    compile: ([time, unit, amount], context) => shift(time!, amount!, unitOf(unit!), 1, context),
    example: [`ADD_TO_DATE(${DAY}, 'YYYY', 1)`, "2025-02-28"],
  },
  {
    name: "DATE_ADD",
    aliases: ["ADD_DAYS"],
    description: "A time some days later.",
    takes: { time: "time", days: "number" },
    returns: "time",
    compile: ([time, days], context) => shift(time!, days!, "day", 1, context),
    example: [`DATE_ADD(${DAY}, 2)`, "2024-03-02"],
  },
  {
    name: "DATE_SUB",
    description: "A time some days earlier.",
    takes: { time: "time", days: "number" },
    returns: "time",
    compile: ([time, days], context) => shift(time!, days!, "day", -1, context),
    example: [`DATE_SUB(${DAY}, 29)`, "2024-01-31"],
  },
  {
    name: "ADD_MONTHS",
    description: "A time some months later, on the month's last day if that month is too short.",
    takes: { time: "time", months: "number" },
    returns: "time",
    compile: ([time, months], context) => shift(time!, months!, "month", 1, context),
    example: ["ADD_MONTHS(DATE '2024-01-31', 1)", "2024-02-29"],
  },
  {
    name: "DATEDIFF",
    aliases: ["DATE_DIFF"],
    description:
      "How many starts of a unit are passed on the way from `start` to `end`. Negative if `end` is earlier.",
    takes: { unit: "unit", start: "wallClock", end: "wallClock" },
    returns: "LONG",
    compile: ([unit, start, end], context) => unitsBetween(unitOf(unit!), start!, end!, context),
    example: [`DATEDIFF('day', DATE '2024-01-31', ${DAY})`, "29"],
  },
  {
    name: "MONTHS_BETWEEN",
    description:
      "The months from `start` to `end`. Whole if both are the same or the last day of their months; else other days count as 31sts.",
    takes: { end: "date", start: "date" },
    returns: "DOUBLE",
    sql: "((year(@0) - year(@1)) * 12 + month(@0) - month(@1) + CASE WHEN @0 = last_day(@0) AND @1 = last_day(@1) THEN 0 ELSE (day(@0) - day(@1)) / 31 END)",
    example: [`MONTHS_BETWEEN(${DAY}, DATE '2023-11-30')`, "3.0"],
  },
  {
    name: "YEARS_BETWEEN",
    description: "The full years from `start` to `end`, as in an age.",
    takes: { end: "date", start: "date" },
    returns: "INTEGER",
    digits: 6,
    sql: "(sign(year(@0) - year(@1)) * floor(abs((year(@0) - year(@1)) * 10000 + (month(@0) - month(@1)) * 100 + day(@0) - day(@1)) / 10000))",
    example: [`YEARS_BETWEEN(${DAY}, DATE '2000-03-01')`, "23"],
  },
  {
    name: "MAKE_DATE",
    description: "The date with these fields.",
    takes: { year: "whole", month: "whole", day: "whole" },
    returns: "DATE",
    domain: KNOWN_YEAR,
    failsWith: "was given a month or day that the year {value} does not have.",
    example: ["MAKE_DATE(2024, 2, 29)", "2024-02-29"],
  },
  {
    name: "MAKE_DATETIME",
    aliases: ["MAKE_DATE_TIME"],
    description: "The wall-clock time with these fields.",
    takes: {
      year: "whole",
      month: "whole",
      day: "whole",
      "hour?": "whole",
      "minute?": "whole",
      "second?": "double",
    },
    defaults: ["0", "0", "0"],
    returns: "DATETIME",
    domain: `${KNOWN_YEAR} AND @3 BETWEEN 0 AND 23 AND @5 >= 0 AND @5 < 60`,
    failsWith: "was given a day or time that the year {value} does not have.",
    example: ["MAKE_DATETIME(2024, 2, 29, 13, 45)", "2024-02-29T13:45:00"],
  },
  {
    name: "UNIX_SECONDS",
    aliases: ["UNIX_TIMESTAMP", "EPOCH"],
    description: "The whole seconds since 1970 in UTC.",
    takes: { time: "wallClock" },
    returns: "LONG",
    digits: 14,
    compile: ([time], { dialect }) => ({ sql: primitive(dialect, "epochSeconds", time!.sql), type: LONG }),
    example: ["UNIX_SECONDS(DATE '1970-01-02')", "86400"],
  },
  {
    name: "UNIX_MILLIS",
    description: "The milliseconds since 1970 in UTC.",
    takes: { time: "instant" },
    returns: "LONG",
    digits: 17,
    example: ["UNIX_MILLIS(TIMESTAMP '1970-01-01T00:00:01.5Z')", "1500"],
  },
  {
    name: "FROM_UNIXTIME",
    description: "The instant some seconds after the start of 1970.",
    takes: { seconds: "double" },
    returns: "TIMESTAMP",
    domain: "@0 >= -62135596800 AND @0 < 253402300800",
    failsWith: "cannot place {value} seconds in the calendar.",
    example: ["FROM_UNIXTIME(86400)", "1970-01-02T00:00:00Z"],
  },
  {
    name: "FROM_UNIX_MILLIS",
    description: "The instant some milliseconds after the start of 1970.",
    takes: { milliseconds: "long" },
    returns: "TIMESTAMP",
    domain: "@0 >= -62135596800000 AND @0 < 253402300800000",
    failsWith: "cannot place {value} milliseconds in the calendar.",
    example: ["FROM_UNIX_MILLIS(1500)", "1970-01-01T00:00:01.5Z"],
  },
  {
    name: "AT_ZONE",
    aliases: ["FROM_UTC_TIMESTAMP", "CONVERTFROMUTC"],
    description: "What the clocks of a time zone show at an instant.",
    takes: { instant: "instant", zone: "zone" },
    returns: "DATETIME",
    example: ["AT_ZONE(TIMESTAMP '2024-07-01T10:00:00Z', 'Europe/Rome')", "2024-07-01T12:00:00"],
  },
  {
    name: "FROM_ZONE",
    aliases: ["TO_UTC_TIMESTAMP", "CONVERTTOUTC"],
    description: "The instant at which the clocks of a time zone show a time.",
    takes: { time: "wallClock", zone: "zone" },
    returns: "TIMESTAMP",
    example: ["FROM_ZONE(DATETIME '2024-01-01 12:00:00', 'Europe/Rome')", "2024-01-01T11:00:00Z"],
  },
  {
    name: "CONVERT_TIMEZONE",
    description: "What the clocks of one zone show when those of another show a time.",
    takes: { from: "zone", to: "zone", time: "wallClock" },
    returns: "DATETIME",
    example: [
      "CONVERT_TIMEZONE('Europe/Rome', 'Asia/Tokyo', DATETIME '2024-01-01 12:00:00')",
      "2024-01-01T20:00:00",
    ],
  },
];
