import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  checkDeclaration,
  type Declaration,
  envName,
  expandText,
  parseValue,
  spell,
  valueDataType,
} from "../src";
import { lookupOf, moment, refusal } from "./scopes";

type Typed = Omit<Declaration, "name">;
const parse = (typed: Typed, text: string, at = moment) => parseValue({ name: "p", ...typed }, text, at);
const money: Typed = { type: "DECIMAL", precision: 5, scale: 2 };

describe("a value", () => {
  it.each<[Typed, string, string]>([
    [{}, " 0148 ", " 0148 "],
    [{}, "", ""],
    [{ type: "VARCHAR", length: 2 }, "😀é", "😀é"],
    [{ type: "TINYINT" }, "-128", "-128"],
    [{ type: "INTEGER" }, " +007", "7"],
    [{ type: "LONG" }, "9223372036854775807", "9223372036854775807"],
    [money, "1.5", "1.50"],
    [money, "-0.000", "0.00"],
    [money, "9.9999e2", "999.99"],
    [money, "5e-2", "0.05"],
    [{ type: "NUMERIC" }, "1.10", "1.10"],
    [{ type: "DOUBLE" }, "1.50", "1.5"],
    [{ type: "BOOLEAN" }, "FALSE", "false"],
    [{ type: "DATE" }, "2024-02-29", "2024-02-29"],
    [{ type: "DATE" }, "2024-02-29 00:00:00", "2024-02-29"],
    [{ type: "DATE" }, "Start of Month - 1 day", "2024-02-29"],
    [{ type: "DATE", timezone: "Pacific/Auckland" }, "now", "2024-03-16"],
    [{ type: "DATETIME" }, "2024-01-01 10:00:00.123456", "2024-01-01T10:00:00.123456"],
    [{ type: "DATETIME" }, "2024-01-01", "2024-01-01T00:00:00"],
    [{ type: "TIMESTAMP", timezone: "Europe/Rome" }, "2024-07-01T10:00", "2024-07-01T08:00:00Z"],
    [{ type: "TIMESTAMP" }, "2024-07-01T10:00:00.50+05:30", "2024-07-01T04:30:00.5Z"],
    [{ type: "DATE_RANGE" }, "last 2 days", "2024-03-13..2024-03-14"],
    [{ type: "DATE_RANGE" }, "start of month + 14 days..yesterday", "2024-03-15..2024-03-14"],
    [{ type: "DECIMAL", scale: 2, choices: ["1.0", "2"] }, "2.00", "2.00"],
  ])("of %j reads %j as %j", (typed, text, expected) => {
    expect(parse(typed, text).text).toBe(expected);
  });

  it.each<[Typed, string, string]>([
    [{ type: "VARCHAR", length: 2 }, "abc", "at most 2 characters"],
    [{ type: "TINYINT" }, "128", "-128 to 127"],
    [{ type: "INTEGER" }, "", "but is empty"],
    [{ type: "LONG" }, "1.5", "whole number"],
    [{ type: "LONG" }, "0x10", "whole number"],
    [money, "1.005", "rounded"],
    [money, "1000", "3 digits before"],
    [money, "1,5", "a number"],
    [{ type: "FLOAT" }, "1e39", "too large"],
    [{ type: "DOUBLE" }, "NaN", "a number"],
    [{ type: "BOOLEAN" }, "yes", "true or false"],
    [{ type: "DATE" }, "2023-02-29", "no such date"],
    [{ type: "DATE" }, "2024", "a date"],
    [{ type: "DATE" }, "03/04/2020", "a date"],
    [{ type: "DATE" }, "2024-01-01T10:00", "time of day"],
    [{ type: "DATE" }, "today + 999999999 years", "9999"],
    [{ type: "TIMESTAMP", timezone: "Asia/Tokyo" }, "now + 999999999 hours", "9999"],
    [{ type: "DATETIME" }, "2024-01-01T10:00:00.1234567", "microsecond"],
    [{ type: "DATE_RANGE" }, "2024-03-02..2024-03-01", "ends before"],
    [{ type: "PATTERN" }, "/a(?=b)/", "look-around"],
    [{ type: "CONDITION" }, "a >", "a condition"],
    [{ type: "ASSET" }, " ", "an asset"],
    [{ choices: ["gold", "silver"] }, "Gold", "one of gold, silver"],
    [{}, "é".repeat(40_000), "64 KB"],
  ])("of %j is refused (%#)", (typed, text, reason) => {
    expect(refusal(() => parse(typed, text))).toMatch(new RegExp(`\\bp\\b.*${reason}`));
  });

  it("takes the schedule's time zone unless it has its own", () => {
    const scheduled = { ...moment, timezone: "Pacific/Auckland" };
    expect(parse({ type: "DATE" }, "today", scheduled).text).toBe("2024-03-16");
    expect(parse({ type: "DATE", timezone: "UTC" }, "today", scheduled).text).toBe("2024-03-15");
  });

  it("is spelled by its format, in its zone", () => {
    const rome: Typed = { type: "TIMESTAMP", timezone: "Europe/Rome" };
    expect(spell(parse({ ...rome, format: "yyyyMMdd_HHmm" }, "2020-03-31T22:30:00Z"))).toBe("20200401_0030");
    expect(spell(parse(rome, "2020-03-31T22:30:00Z"))).toBe("2020-04-01T00:30:00+02:00");
    expect(spell(parse({ type: "DATE", format: "YYYY-MM-DD" }, "2025-12-29"))).toBe("2025-12-29");
  });

  it("has a data type", () => {
    expect(valueDataType(parse(money, "1"))).toEqual({ kind: "DECIMAL", precision: 5, scale: 2 });
    expect(valueDataType(parse({ type: "NUMERIC" }, "12.50"))).toEqual({
      kind: "DECIMAL",
      precision: 4,
      scale: 2,
    });
    expect(valueDataType(parse({ type: "ENTITY" }, "a"))).toEqual({ kind: "STRING" });
  });

  it("has one spelling, which reads back as itself", () => {
    const instant = fc.date({
      min: new Date("0002-01-01"),
      max: new Date("9998-01-01"),
      noInvalidDate: true,
    });
    const cases = fc.oneof(
      fc.tuple(fc.constant<Typed>({ type: "LONG" }), fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map(String)),
      fc.tuple(
        fc.constant<Typed>({ type: "DOUBLE" }),
        fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
      ),
      fc.tuple(
        fc.constant(money),
        fc.integer({ min: -99_999, max: 99_999 }).map((cents) => `${cents}e-2`),
      ),
      fc.tuple(
        fc.constantFrom<Typed>(
          { type: "DATETIME" },
          { type: "TIMESTAMP", timezone: "America/Sao_Paulo" },
          { type: "DATE_RANGE" },
        ),
        instant.map((date) => date.toISOString()),
      ),
    );
    fc.assert(
      fc.property(cases, ([typed, text]) => {
        const once = parse(typed, text).text!;
        expect(parse(typed, once).text).toBe(once);
      }),
    );
  });
});

describe("a declaration", () => {
  it.each<[Typed, string, string]>([
    [{}, "name", "no default"],
    [{ default: "", length: 3 }, "length", "does not apply to STRING"],
    [{ type: "DECIMAL", default: "1", precision: 39 }, "precision", "1 to 38"],
    [{ type: "DECIMAL", default: "1", precision: 2, scale: 3 }, "scale", "more than the precision"],
    [{ type: "DATE", default: "today", format: "yyyy-mm-dd" }, "format", "the month is MM"],
    [{ type: "DATE", default: "today", format: "day_yyyy" }, "format", "means nothing"],
    [{ type: "DATE_RANGE", default: "all", format: "MM-dd" }, "format", "no year"],
    [{ type: "DATE", default: "today", timezone: "Mars/Base" }, "timezone", "not a time zone"],
    [{ type: "DATE", default: "soon" }, "default", "a date"],
    [{ default: "c", choices: ["a", "b"] }, "default", "one of a, b"],
    [{ type: "LONG", choices: ["1", "x"] }, "choices", "whole number"],
    [{ default: "${oops" }, "default", "not a reference"],
    [{ default: "", inOut: "count" }, "inOut", "number type"],
    [{ type: "LONG", default: "0", inOut: "max", lookback: "1 hour" }, "lookback", "needs a DATE"],
    [{ default: "", per: ["a"] }, "per", "only with inOut"],
  ])("%j is wrong at %s", (typed, key, reason) => {
    const [problem] = checkDeclaration({ name: "p", ...typed });
    expect(problem?.at?.path?.[0]).toBe(key);
    expect(problem?.message).toContain(reason);
  });

  it("may have a default that waits for other values", () => {
    expect(checkDeclaration({ name: "p", type: "DATE", default: "${other} - 1 day" })).toEqual([]);
  });
});

it("encodes what it puts into a text, and does not scan it again", () => {
  const lookup = lookupOf([{ name: "q", default: "" }], { q: "a b&${q}" });
  expect(expandText("/find?q=${q}&$${q}", lookup, encodeURIComponent)).toBe(
    "/find?q=a%20b%26%24%7Bq%7D&${q}",
  );
});

it("gives an environment parameter its prefix once", () => {
  expect(["bucket", "env.bucket", " env.env.bucket "].map(envName)).toEqual(Array(3).fill("env.bucket"));
  expect(refusal(() => envName("my bucket"))).toContain("cannot name");
});
