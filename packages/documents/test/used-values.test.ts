import type { ExplainedParameter } from "@sluice/parameters";
import { expect, test } from "vitest";
import { usedValues } from "../src";

const entry = (name: string, value: string, step?: string) =>
  ({ name, value, step, source: "default", shadowed: [] }) as unknown as ExplainedParameter;
const told = (...given: Parameters<typeof usedValues>) =>
  usedValues(...given).map((entries) =>
    entries.map(({ step, name, value }) => `${step ?? ""}|${name}=${value}`).join(" "),
  );

test("a step's runs replace its queued values, once where they agree, and a step that has not run keeps them", () => {
  const queued = [
    entry("plan.a", "1"),
    entry("t", "?", "sub.load"),
    entry("x", "?", "sub.load"),
    entry("x", "0", "late"),
  ];
  const runs = ["p", "q"].map((t) => ({
    id: t,
    keys: ["sub", `load (t=${t})`],
    parameters: [entry("t", t), entry("x", "2")],
  }));
  expect(told(queued, runs)).toEqual([
    "|plan.a=1",
    "sub › load (t=p)|t=p sub › load (t=q)|t=q",
    "sub.load|x=2",
    "late|x=0",
  ]);
});

test("the runs of a sweep or a backfill belong to no step", () => {
  for (const keys of [
    ["t=a b", "t=c (d)"],
    ["2024-03-01T06:00:00.000Z", "2024-03-02T06:00:00.000Z"],
  ]) {
    const runs = keys.map((key) => ({ id: key, keys: [key], parameters: [entry("x", "2")] }));
    expect(told([entry("x", "?")], runs)).toEqual(["|x=2"]);
  }
});
