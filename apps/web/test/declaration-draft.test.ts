import { expect, test } from "vitest";
import {
  declarationProblems,
  splitChoices,
  tidyDeclaration,
  withChoices,
} from "../src/features/parameters/declaration-draft";

test("choices can be pasted as a column, a row or a list", () => {
  expect(splitChoices("Korea, South\r\nItaly\r\n\r\nItaly\r\n")).toEqual(["Korea, South", "Italy"]);
  expect(splitChoices("EU\tUS")).toEqual(["EU", "US"]);
  expect(splitChoices("EU, US")).toEqual(["EU", "US"]);
});

test("settings that were filled in for another type are left out", () => {
  const draft = {
    name: "n",
    type: "BOOLEAN",
    default: "false",
    format: "yyyy",
    scale: 2,
    inOut: "max",
    description: "",
  } as const;
  expect(tidyDeclaration(draft)).toStrictEqual({ name: "n", type: "BOOLEAN", default: "false" });
});

test("an untouched default is the empty string, or a selector's first choice", () => {
  expect(tidyDeclaration({ name: "n" })).toStrictEqual({ name: "n", default: "" });
  expect(tidyDeclaration(withChoices({ name: "n", default: "gone" }, ["a"]))).toStrictEqual({
    name: "n",
    choices: ["a"],
  });
});

test("editing a selector keeps a default that refers to another parameter", () => {
  expect(tidyDeclaration(withChoices({ name: "n", default: "${env.region}" }, ["EU"])).default).toBe(
    "${env.region}",
  );
});

test("each fault is reported at its own field", () => {
  expect([...declarationProblems({ name: "n", type: "LONG", default: "1.5" }, ["n"]).keys()]).toEqual([
    "default",
    "name",
  ]);
  expect([
    ...declarationProblems({ name: "n", type: "DATE", default: "today", timezone: "Mars" }, []).keys(),
  ]).toEqual(["timezone"]);
});
