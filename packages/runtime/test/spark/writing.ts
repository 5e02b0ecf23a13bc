import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { SparkClient } from "../../src/spark/client";
import { chain, project } from "../project";
import { filler, onBothEngines, outputsOf } from "./both-engines";

const TEXTS = [
  "a",
  "",
  null,
  " b ",
  "#c",
  'd"e',
  "f,g",
  "h\ni",
  "j\rk",
  "l\tm",
  "\\n\u0001\u001f\u007f\0",
  "é😀\u2028",
  "NULL",
  "null",
  "a/b=c%20+(!)*~._-",
];
const VALUES = filler(
  (index) =>
    JSON.stringify({
      text: TEXTS[index],
      "n.o": index,
      money: index % 2 ? 0.25 : null,
      ratio: 1.5e-20 * index,
      day: "2024-02-29",
      at: "2024-01-01T10:00:00.5",
      utc: "2024-01-01T10:00:00Z",
      yes: index % 2 === 0,
      nested: { list: [index, null], text: TEXTS[index] },
    }),
  TEXTS.length,
);
const parts = (name: string, to: object, operators: object[] = [], entity = "in.jsonl") =>
  chain(name, {}, operators, { entity: `out/${name}/`, ...to }, { entity });
const timesIn = (log: string, line: string) => log.split(line).length - 1;
const WROTE = "Spark's executors wrote";
// oxlint-disable-next-line typescript/unbound-method
const { write } = SparkClient.prototype;

export function testWriting(): void {
  describe("Spark's executors writing part files", () => {
    test("text formats get the bytes that DuckDB writes", async () => {
      const flows = ["csv", "tsv", "jsonl"].map((format) => parts(format, { format }));
      const { log } = await onBothEngines(flows, { "in.jsonl": VALUES });
      expect(timesIn(log, WROTE)).toBe(3);
    });

    test("partitions get the same folders, and replace only themselves", async () => {
      const to = { format: "csv", partitionBy: ["text", "n.o"] };
      const { log, outputs } = await onBothEngines([parts("by", to)], {
        "in.jsonl": VALUES,
        "out/by/text=a/n.o=0/part-old.csv": "old\n1\n",
        "out/by/text=z/n.o=0/part-old.csv": "old\n2\n",
      });
      expect(log).toContain(WROTE);
      expect(Object.values(outputs).filter((text) => text.startsWith("old"))).toEqual(["old\n2\n"]);
    });

    test("a sort's order lasts into each partition", async () => {
      const flow = parts(
        "sorted",
        { format: "csv", partitionBy: ["group"] },
        [{ type: "sort", by: ["n desc"] }],
        "in.csv",
      );
      const text = `group,n,other\n${filler((index) => `${index % 3},${(index * 7919) % 15_000},some words`)}`;
      expect((await onBothEngines([flow], { "in.csv": text })).log).toContain(WROTE);
    });

    test("Parquet is appended in the columns and types of the earlier parts", async () => {
      const to = { entity: "parts/", format: "parquet", mode: "append" };
      const { log, outputs } = await onBothEngines(
        [
          parts("first", to),
          parts("fewer", to, [], "fewer.csv"),
          parts("lossy", to, [], "lossy.csv"),
          chain("back", {}, [], { entity: "out/all.jsonl" }, { entity: "parts/" }),
        ],
        { "in.jsonl": VALUES, "fewer.csv": "YES,text\ntrue,last\n", "lossy.csv": "money\n0.125\n" },
      );
      expect(timesIn(log, WROTE), log).toBe(2);
      expect(log).toContain("because a column must be stored as DECIMAL(18,2).");
      expect(outputs["out/all.jsonl"]).toContain('{"text":"last","n.o":null');
    });

    test("no rows leave a part with the columns, and what Spark cannot write is said", async () => {
      const none = [{ type: "filter", condition: "a > 5" }];
      const { log } = await onBothEngines(
        [
          parts("none", { format: "csv" }, none, "in.csv"),
          parts("lone", { format: "csv", partitionBy: ["a"] }, [], "in.csv"),
          parts("arrays", { format: "json" }, [], "in.csv"),
        ],
        { "in.csv": "a,b\n1,\n1,x\n" },
      );
      expect(timesIn(log, WROTE)).toBe(1);
      expect(log).toContain("because Spark would drop the null rows of a file with one column.");
      expect(log).toContain("because Spark does not write JSON arrays.");
    });

    test("a flow that fails leaves the old parts and nothing else", async () => {
      const divide = [{ type: "expression", columns: [{ name: "c", expression: "1 / a" }] }];
      const files = { "in.csv": "a\n0\n", "out/kept/part-old.csv": "old\n" };
      const { said, outputs } = await onBothEngines(
        [parts("kept", { format: "csv" }, divide, "in.csv")],
        files,
      );
      expect(said).toContain("zero");
      expect(outputs).toEqual({ "out/kept/part.csv": "old\n" });
    });

    test("files that an executor wrote where the worker cannot see them are never taken for no rows", async () => {
      const sluice = project([parts("seen", { format: "csv" }, [], "in.csv")], { "in.csv": "a,b\n1,2\n" });
      const spy = vi.spyOn(SparkClient.prototype, "write");
      onTestFinished(() => spy.mockRestore());
      const loseParts = () =>
        spy.mockImplementationOnce(async function (this: SparkClient, sql, address, saving) {
          const saved = await write.call(this, sql, address, saving);
          const folder = address.replace("file:", "");
          for (const name of readdirSync(folder)) if (name.startsWith("part-")) rmSync(join(folder, name));
          return saved;
        });
      loseParts();
      await sluice.succeed("seen", { engine: "spark" });
      expect(sluice.log()).toContain(
        "because not all that the executors wrote there can be found from here.",
      );
      loseParts();
      loseParts();
      expect((await sluice.run("seen", { engine: "spark" })).said).toContain(
        "must be the same folder here and on every machine",
      );
      expect(outputsOf(sluice.directory)).toEqual({ "out/seen/part.csv": "a,b\n1,2\n" });
    });
  });
}
