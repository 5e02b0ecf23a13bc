import { parseRange } from "@sluice/language";
import fc from "fast-check";
import { expect, test } from "vitest";
import { RANGE_UNITS, readRangeForm, writeRangeForm } from "../src/features/parameters/controls/range-form";

const clock = { referenceTime: "2024-03-15T10:30:00Z", timezone: "UTC" };

test("whatever the builder writes is a range, and opens again as the same one", () => {
  const day = fc.constantFrom("", "2024-03-01", "yesterday");
  const forms = fc.record({
    kind: fc.constantFrom("between", "last", "in the last", "this", "ago", "all"),
    from: day,
    to: day,
    count: fc.oneof(fc.constant(""), fc.integer({ min: 1, max: 99 }).map(String)),
    unit: fc.constantFrom(...RANGE_UNITS),
  });
  fc.assert(
    fc.property(forms, (form) => {
      const text = writeRangeForm(form);
      expect(parseRange(text, clock)).toBeDefined();
      expect(writeRangeForm(readRangeForm(text))).toBe(text);
    }),
  );
});
