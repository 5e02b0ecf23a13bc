import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evaluate, failure, refusal, typeOf, valueOf } from "./expression-engine";

const NINES = "9".repeat(38);

describe("arithmetic", () => {
  it("is exact for any two LONGs", async () => {
    const long = fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n });
    const pairs = fc.sample(fc.tuple(long, long), 200);
    const table = { "a LONG": pairs.map(([a]) => a), "b LONG": pairs.map(([, b]) => b) };
    expect(await evaluate("a * b", { table })).toEqual(pairs.map(([a, b]) => String(a * b)));
    expect(await evaluate("a - b - 1 + -a - b", { table })).toEqual(
      pairs.map(([, b]) => String(-2n * b - 1n)),
    );
  });

  it.each([
    ["0.1 + 0.2", "0.3"],
    ["1.10 * 3", "3.30"],
    ["2147483647 + 1", "2147483648"],
    ["999999999999999999 * 10.5", "10499999999999999989.5"],
    ["7 / 2", "3.5"],
    ["7.5 % 2", "1.5"],
    ["1 - -1", "2"],
    ["NULL / 0", null],
    [`${NINES} - 1`, `${"9".repeat(37)}8`],
    ["DATE '2024-03-01' - 1", "2024-02-29"],
    ["1 + DATE '2024-03-01' + INTERVAL 1 MONTH", "2024-04-02"],
    ["DATE '2024-03-01' - '2024-02-01'", "29"],
    ["TIMESTAMP '2024-03-10T00:00:00Z' + INTERVAL 1 DAY", "2024-03-11T00:00:00Z"],
  ])("%s is %s", async (text, result) => {
    expect(await valueOf(text)).toBe(result);
  });

  it("widens no further than it must", () => {
    const table = { "d DATE": [], "price DECIMAL(5,2)": [], "n INTEGER": [] };
    expect(typeOf("YEAR(d) * 100 + MONTH(d)", { table })).toBe("LONG");
    expect(typeOf("price * n", { table })).toBe("DECIMAL(15,2)");
    expect(typeOf("COALESCE(price, 0)", { table })).toBe("DECIMAL(5,2)");
  });

  it.each(["a + 1", "a * a", "a + 0.5", "(a + 0) * 10"])("fails past 38 digits in %s", async (text) => {
    const problem = await failure(text, { table: { "a DECIMAL(38,0)": [1, NINES] } });
    expect(problem).toMatchObject({ code: "overflow", at: { operator: "derive" } });
  });

  it("sums exactly, past 64 bits and with the scale", async () => {
    const options = {
      mode: "aggregate",
      table: { "n LONG": [2n ** 63n - 1n, 2], "m DECIMAL(3,2)": ["0.10", "0.20"] },
    };
    expect(await valueOf("SUM(n)", options)).toBe("9223372036854775809");
    expect(await valueOf("SUM(m) * 2 + COUNT(*)", options)).toBe("2.60");
  });

  it("fails on a zero divisor, naming operator, column and position", async () => {
    const table = { "n LONG": [4, 0] };
    expect(await failure("1 + 8 / n", { table })).toMatchObject({
      message: 'Column "out" failed: division by zero.',
      at: { operator: "derive", span: { start: 4, end: 9 } },
    });
    expect((await failure("8 % n", { table })).code).toBe("division_by_zero");
  });

  it.each([
    ["CASE WHEN n <> 0 THEN 8 / n END", ["2.0", null, null]],
    ["IIF(n = 0, 0, 8 / n)", ["2.0", "0.0", null]],
    ["n <> 0 AND 8 / n > 1", ["true", "false", null]],
    ["n = 0 OR 8 / n > 2 OR 9 / n > 2", ["true", "true", null]],
    ["CASE WHEN n > 9 THEN 1 / 0 END", [null, null, null]],
  ])("does not fail where %s guards against it", async (text, results) => {
    expect(await evaluate(text, { table: { "n LONG": [4, 0, null] } })).toEqual(results);
  });

  it("refuses a number that no type holds", () => {
    expect(refusal(`1 + ${NINES}9`).code).toBe("too_many_digits");
  });
});

describe("a cast", () => {
  const from = (type, value) => ({ table: { [`v ${type}`]: [value] } });

  it.each([
    ["STRING", " +007 ", "LONG", "7"],
    ["STRING", "2.00", "INTEGER", "2"],
    ["STRING", "1.5e3", "LONG", "1500"],
    ["STRING", ".5", "DECIMAL(2,2)", "0.50"],
    ["STRING", "2024-03-01 00:00:00", "DATE", "2024-03-01"],
    ["STRING", "2024-03-01 10:00", "DATETIME", "2024-03-01T10:00:00"],
    ["STRING", "2024-03-01T10:00+02:00", "TIMESTAMP", "2024-03-01T08:00:00Z"],
    ["STRING", "2024-03-01T10:00:00.25Z", "DATETIME", "2024-03-01T10:00:00.25"],
    ["STRING", "2024-03-01", "TIMESTAMP", "2024-03-01T00:00:00Z"],
    ["STRING", null, "LONG", null],
    ["DOUBLE", 0.1, "DECIMAL(30,20)", "0.10000000000000000000"],
    ["DOUBLE", 1e20, "DECIMAL(30,0)", "100000000000000000000"],
    ["DECIMAL(5,2)", "3.00", "TINYINT", "3"],
    ["TIMESTAMP", "2024-03-01T02:00:00Z", "DATE", "2024-03-01"],
    ["BOOLEAN", true, "LONG", "1"],
  ])("turns the %s %s into the %s %s", async (type, value, to, result) => {
    expect(await valueOf(`CAST(v AS ${to})`, from(type, value))).toBe(result);
  });

  it.each([
    ["STRING", "1.5", "LONG"],
    ["STRING", "15e-1", "LONG"],
    ["STRING", "0x10", "LONG"],
    ["STRING", "1_000", "DOUBLE"],
    ["STRING", "1e400", "DOUBLE"],
    ["STRING", "1,5", "DECIMAL(5,2)"],
    ["STRING", "1.005", "DECIMAL(5,2)"],
    ["STRING", "128", "TINYINT"],
    ["STRING", "2023-02-29", "DATE"],
    ["STRING", "2024-03-01 10:00", "DATE"],
    ["STRING", "2024-03-01 10:00:00.1234567", "DATETIME"],
    ["STRING", "maybe", "BOOLEAN"],
    ["DECIMAL(5,2)", "1.25", "DECIMAL(5,1)"],
    ["DOUBLE", 2.5, "LONG"],
    ["LONG", 2n ** 31n, "INTEGER"],
    ["LONG", 2n ** 53n + 1n, "DOUBLE"],
    ["LONG", 2, "BOOLEAN"],
  ])("does not change the %s %s to make it a %s", async (type, value, to) => {
    const { code, message } = await failure(`CAST(v AS ${to})`, from(type, value));
    expect(code).toBe("lossy_cast");
    expect(message).toContain(`'${value}' from the column "v"`);
    expect(await valueOf(`TRY_CAST(v AS ${to})`, from(type, value))).toBeNull();
  });

  it("takes any rounded double to a decimal of that scale", async () => {
    const cents = fc.sample(fc.integer({ min: -1e9, max: 1e9 }), 300);
    const results = await evaluate("CAST(ROUND(n / 1000, 2) AS DECIMAL(12,2)) * 100", {
      table: { "n LONG": cents },
    });
    expect(results.map(Number)).toEqual(cents.map((n) => Math.sign(n) * Math.round(Math.abs(n) / 10) + 0));
  });

  it("refuses a written value that cannot fit, before the run", () => {
    expect(refusal("DATE '2023-02-29'").code).toBe("bad_value");
    expect(refusal("CAST(TRUE AS DATE)").code).toBe("bad_cast");
  });
});
