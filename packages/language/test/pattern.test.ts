import fc from "fast-check";
import { expect, it } from "vitest";
import { compileRegex, escapePattern, patternToRegex, wildcardToRegex } from "../src";

const regexOf = (text: string) => compileRegex(patternToRegex(text));

it.each([
  ["a.b", "a.b", "axb"],
  ["/", "/", ""],
  ["/(?i)a\\d/", "A1", "a"],
  ["`#{3}-%`", "123-é", "12-a"],
  ["`{upper}{lower}+`", "Éva", "éva"],
  ["`{alpha-numeric}{2,3}{delim}{hex}?`", "a1|f", "a_|f"],
  ["`a{delim-ws}b`", "a , b", "ab"],
  ["`{[a-c^]}{![]x]}`", "^y", "a]"],
  ["`(ab|c)*.[\\`", "abc.[\\", "abcx[\\"],
  ["`{start}{email}{end}`", "o'neil@a.example", "a@b"],
  ["`{url}`", "https://a.example/x?y=1", "a.example"],
  ["`{ip-address}`", "10.0.0.255", "10.0.0.256"],
  ["/[(?=]\\(?=/", "?(=", "x"],
])("%s matches %s and not %s", (pattern, matching, other) => {
  expect([matching, other].map((text) => regexOf(pattern).matches(text))).toEqual([true, false]);
});

it.each([
  ["/a(?!b)/", "look-around"],
  ["/(?<=a)b/", "look-around"],
  ["/(a)\\1/", "back-reference"],
  ["/a(/", "not valid"],
  ["`{digits}`", "Did you mean digit?"],
  ["`*.csv`", "nothing for * to repeat"],
  ["`(?i)a`", "nothing for ? to repeat"],
  ["`a)(`", "without its partner"],
])("refuses %s", (pattern, reason) => {
  expect(() => patternToRegex(pattern)).toThrow(reason);
});

it("matches any escaped text as itself", () => {
  fc.assert(
    fc.property(fc.string(), (text) => {
      expect(regexOf(`\`${escapePattern(text)}\``).matches(text)).toBe(true);
    }),
    { numRuns: 500 },
  );
});

it("finds, captures and replaces", () => {
  const regex = regexOf("/^C_(.*)|(x)/");
  expect(regex.exec("C_NAME")).toEqual(["C_NAME", "NAME", undefined]);
  expect(regex.replace("C_NAME", "$$CUSTOMER_$1")).toBe("$CUSTOMER_NAME");
  expect(regexOf("/(a+)+$/").test(`${"a".repeat(5000)}!`)).toBe(false);
});

it("anchors a wildcard and captures its parts", () => {
  const regex = compileRegex(wildcardToRegex("t?.*"));
  expect(regex.exec("t1.csv")).toEqual(["t1.csv", "1", "csv"]);
  expect(regex.test("at1.csv")).toBe(false);
});
