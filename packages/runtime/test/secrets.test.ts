import fc from "fast-check";
import { expect, test } from "vitest";
import { scrubber } from "../src/secrets";

test("a secret is hidden in every spelling that a driver or server uses", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", minLength: 1 }), (tail) => {
      const secret = `s3cr3t${tail}`;
      const scrub = scrubber(["s3cr3t", secret, ""]);
      const form = new URLSearchParams({ p: secret }).toString().slice(2);
      for (const spelt of [
        secret,
        JSON.stringify(secret).slice(1, -1),
        encodeURIComponent(secret),
        form,
        encodeURIComponent(encodeURIComponent(secret)),
        encodeURIComponent(secret).replaceAll("%2F", "/"),
        secret.replaceAll(/[^\w ]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
        secret.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("'", "&#39;"),
        secret.replaceAll("'", "''"),
      ])
        expect(scrub(`<${spelt}>`)).toBe("<***>");
    }),
  );
});
