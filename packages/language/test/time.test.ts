import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { expect, it } from "vitest";
import {
  addUnits,
  formatTime,
  isoDateTime,
  parseRange,
  parseTime,
  parseTimeFormat,
  printRange,
} from "../src";

// The Monday after Chicago's clocks went forward, half an hour past midnight there.
const clock = { referenceTime: "2022-03-14T05:30:00Z", timezone: "America/Chicago" };

it.each([
  ["now", "2022-03-14T00:30:00"],
  ["yesterday", "2022-03-13T00:00:00"],
  ["now - 1 day", "2022-03-13T00:30:00"],
  ["now-24 hours", "2022-03-12T23:30:00"],
  ["start of week", "2022-03-14T00:00:00"],
  ["start of quarter + 2 weeks", "2022-01-15T00:00:00"],
  ["start of year - 1 day + 2 months", "2022-02-28T00:00:00"],
  ["2022-01-01T00:00Z", "2021-12-31T18:00:00"],
  ["0001-01-01", "0001-01-01T00:00:00"],
])("reads the time %s", (text, expected) => {
  expect(isoDateTime(parseTime(text, clock)!.wall)).toBe(expected);
});

it.each([
  ["all", "all"],
  ["2020-02-29", "2020-02-29"],
  ["2020-02", "2020-02-01..2020-02-29"],
  [" .. 2020-02-01", "..2020-02-01"],
  ["yesterday..", "2022-03-13.."],
  ["last 7 days", "2022-03-07..2022-03-13"],
  ["in the last 7 days", "2022-03-08..2022-03-14"],
  ["last month", "2022-02-01..2022-02-28"],
  ["last 2 hours", "2022-03-13T22:00:00..2022-03-13"],
  ["this week", "2022-03-14..2022-03-20"],
  ["3 days ago", "2022-03-11"],
  ["1 year ago", "2021-01-01..2021-12-31"],
  ["today..now", "2022-03-14..2022-03-14T00:30:00"],
  ["2022-01-01T00:00", "2022-01-01T00:00:00"],
])("reads the range %s", (text, expected) => {
  const range = parseRange(text, clock)!;
  expect(printRange(range)).toBe(expected);
  expect(parseRange(expected, clock)).toEqual(range);
});

it.each(["", "..", "last 0 days", "2020-01-01..soon", "soon..", "2020..2021..2022"])(
  "finds no range in %j",
  (text) => {
    expect(parseRange(text, clock)).toBeUndefined();
  },
);

it("adds to dates as Temporal does", () => {
  const date = fc.date({ min: new Date("0050-01-01"), max: new Date("9000-01-01"), noInvalidDate: true });
  fc.assert(
    fc.property(
      date,
      fc.integer({ min: -40, max: 40 }),
      fc.constantFrom("day", "week", "month", "year"),
      (start, amount, unit) => {
        const expected = Temporal.PlainDateTime.from(start.toISOString().slice(0, -1)).add({
          [`${unit}s`]: amount,
        });
        expect(isoDateTime(addUnits(start.getTime(), amount, unit))).toBe(expected.toString());
      },
    ),
  );
});

it("spells a time by a format", () => {
  const format = parseTimeFormat("YYYY/yy/MMMM/MMM/MM/M/DD/d 'o''clock' HH:mm:ss.SSS");
  expect(formatTime(Date.UTC(2005, 8, 3, 4, 5, 6, 7), format)).toBe(
    "2005/05/September/Sep/09/9/03/3 o'clock 04:05:06.007",
  );
  expect(() => parseTimeFormat("yyyy-ww")).toThrow("ww means nothing");
  expect(() => parseTimeFormat("yyyy'T")).toThrow("not closed");
});
