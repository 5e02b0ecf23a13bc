import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Client } from "@grpc/grpc-js";
import { chain, project } from "../project";

const VALUES = [
  "O'Neil",
  'a "b" `c`',
  "back\\slash\\",
  '\\" \\u0041 \\n',
  "${env:HOME} ${spark.master} $${x}",
  ":v1 ? -- /* ;",
  "😀\n\t\f",
];

export function testValues(): void {
  describe("values on Spark", () => {
    test("arrive as they are, beside the statement", async () => {
      const sent = vi.spyOn(Client.prototype, "makeServerStreamRequest");
      onTestFinished(() => sent.mockRestore());
      const names = VALUES.map((_, index) => `p${index}`);
      const columns = names.flatMap((name) => [
        { name, expression: `$${name}` },
        { name: `in_${name}`, expression: `REPLACE_MATCHES('<\${${name}}>', $${name}, '-\${${name}}')` },
      ]);
      const parameters = [...names, "least", "day"].map((name) => ({ name, default: "" }));
      const steps = [
        { type: "expression", columns },
        // Two readers, so that the rows pass through a view.
        { type: "check", condition: "p0 = $p0" },
        { type: "filter", condition: `"it's ""a"" :v1" >= $least AND day = $day` },
      ];
      const sluice = project([chain("echo", { parameters }, steps, { entity: "out.jsonl" })], {
        "in.csv": `"it's ""a"" :v1",day\n1.5,2031-07-09\n8.5,2031-07-09\n`,
      });
      const set = Object.fromEntries(VALUES.map((value, index) => [names[index]!, value]));
      await sluice.succeed("echo", { engine: "spark", set: { ...set, least: "7.25", day: "2031-07-09" } });

      const [row, ...others] = sluice.lines("out.jsonl").map((line) => JSON.parse(line));
      expect(others).toEqual([]);
      expect(names.map((name) => [row[name], row[`in_${name}`]])).toEqual(
        VALUES.map((value) => [value, `<-${value}>`]),
      );
      const requests = JSON.stringify(sent.mock.calls.map((call) => call[3]));
      const queries = requests.match(/"query":"(?:[^"\\]|\\.)*"/g)!.join("\n");
      expect(requests).toContain(`{"string":"O'Neil"}`);
      expect(queries).not.toMatch(/Neil|slash|HOME|7\.25|2031/);
    });
  });
}
