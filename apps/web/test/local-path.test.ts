import { expect, test } from "vitest";
import { localPath } from "../src/lib/local-path";

test("signing in leads back to a page of this server", () => {
  expect(localPath("/w/main/runs?status=failed")).toBe("/w/main/runs?status=failed");
});

test.each([
  undefined,
  "https://example.com/",
  "//example.com",
  "/\\example.com",
  "/.//example.com",
  "javascript:void(0)",
])("%s leads to the start page", (given) => {
  expect(localPath(given)).toBe("/");
});
