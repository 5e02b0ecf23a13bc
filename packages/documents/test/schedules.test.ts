import fc from "fast-check";
import { expect, it } from "vitest";
import {
  backfillTicks,
  describeCron,
  dueTicks,
  findDocument,
  nextTicks,
  tickLaunch,
  ticksBetween,
} from "../src";
import { checked, flow, thrownBy, valuesOf, workspaceOf } from "./support";

const paris = (cron) => ({ cron, timezone: "Europe/Paris" });
const short = (ticks) => ticks.map((tick) => tick.slice(5, 16));

it.each([
  [
    "a skipped time fires when the clocks have changed",
    paris("30 2 * * *"),
    "2024-03-30T00:00Z",
    ["03-30T01:30", "03-31T01:00", "04-01T00:30"],
  ],
  [
    "several skipped times fire once",
    paris("*/30 * * * *"),
    "2024-03-31T00:15Z",
    ["03-31T00:30", "03-31T01:00", "03-31T01:30"],
  ],
  ["a repeated time fires once", paris("30 2 * * *"), "2024-10-26T12:00Z", ["10-27T00:30", "10-28T01:30"]],
  [
    "asking within the repeated hour does not fire it again",
    paris("30 2 * * *"),
    "2024-10-27T01:10Z",
    ["10-28T01:30"],
  ],
  [
    "a half-hour zone",
    { cron: "0 9 * * MON", timezone: "Asia/Kolkata" },
    "2024-01-01T03:30Z",
    ["01-08T03:30"],
  ],
  [
    "a half-hour change",
    { cron: "15 2 * * *", timezone: "Australia/Lord_Howe" },
    "2024-10-05T00:00Z",
    ["10-05T15:30", "10-06T15:15"],
  ],
  ["UTC by default", { cron: "@daily" }, "2024-02-28T00:00Z", ["02-29T00:00"]],
])("%s", (_, schedule, after, expected) => {
  expect(short(nextTicks(schedule, after, expected.length))).toEqual(expected);
});

it("gives the same ticks however a span is cut", () => {
  const change = fc.constantFrom("2024-03-30T22:00Z", "2024-10-26T22:00Z");
  fc.assert(
    fc.property(
      fc.constantFrom("30 2 * * *", "*/20 * * * *", "0 1-3 * * *"),
      change,
      fc.nat(6 * 60),
      (cron, start, minutes) => {
        const [cut, end] = [minutes, 6 * 60].map((offset) =>
          new Date(Date.parse(start) + offset * 60_000).toISOString(),
        );
        expect([...ticksBetween(paris(cron), start, cut), ...ticksBetween(paris(cron), cut, end)]).toEqual(
          ticksBetween(paris(cron), start, end),
        );
      },
    ),
  );
});

it.each([
  [undefined, "03:30", "run run run"],
  ["latest", "03:30", "skip skip run"],
  ["skip", "03:30", "skip skip skip"],
  ["skip", "03:00", "skip skip run"],
])("with missed: %s, ticks noticed at %s are %s", (missed, now, actions) => {
  const due = dueTicks({ cron: "0 * * * *", missed }, "2024-01-01T00:00Z", `2024-01-01T${now}:02Z`);
  expect(due.map(({ action }) => action).join(" ")).toBe(actions);
});

it("backfills both end days in the schedule's zone, each with its own day", () => {
  const workspace = workspaceOf(
    flow("f", { keys: "parameters: [{ name: day, type: DATE, default: today }, { name: r, default: EU }]" }),
    "{ kind: schedule, name: s, run: f, cron: 0 0 * * *, timezone: Europe/Paris, overrides: { r: US } }",
  );
  const schedule = findDocument(workspace, "schedule", "s");
  expect(
    backfillTicks(schedule, "2024-03-31", "2024-04-01").map((tick) =>
      valuesOf(tickLaunch(workspace, schedule, tick, "backfill")),
    ),
  ).toEqual([
    ["day=2024-03-31 (default)", "r=US (schedule)"],
    ["day=2024-04-01 (default)", "r=US (schedule)"],
  ]);
  expect(backfillTicks(schedule, "2024-03-31", "2024-04-09", "2024-03-31T12:00Z")).toHaveLength(1);
  expect(thrownBy(() => backfillTicks(schedule, "2024-02-30", "2024-03-01"))).toMatch(/not a day/);
  expect(thrownBy(() => backfillTicks(schedule, "2024-03-02", "2024-03-01"))).toMatch(/after the last/);
  expect(thrownBy(() => backfillTicks({ cron: "* * * * *" }, "2000-01-01", "2024-01-01"))).toMatch(/limit/);
});

it.each([
  ["cron: 61 * * * *", /not a usable cron/],
  ["cron: 0 0 30 2 *", /no date ever matches/],
  ['cron: "02:30"', /not a usable cron/],
  ["cron: 0 0 * * *, timezone: Paris", /Paris is not a time zone/],
])("refuses %s", (keys, message) => {
  expect(checked(flow("f"), `{ kind: schedule, name: s, run: f, ${keys} }`)).toMatch(message);
});

it("says a pattern in words", () => {
  expect(describeCron("30 2 * * *")).toMatch(/2:30/);
});
