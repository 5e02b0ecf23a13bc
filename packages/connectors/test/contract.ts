import { describe, expect, it } from "vitest";
import { rowsOf } from "./harness";

const people = (...rows) => rowsOf({ id: "LONG", name: "STRING" }, ...rows);
const sorted = (rows) => rows.map((row) => row.join(" ")).toSorted((a, b) => a.localeCompare(b));

/** What every connector does. `empty` gives a harness on an empty place, and `suffix` ends its entities' names. */
export function connectorContract(empty, suffix = "") {
  const entity = `people${suffix}`;

  describe("the connector contract", () => {
    it("creates, appends, merges and replaces", async () => {
      const { connector, write, read } = await empty();
      await connector.test();
      expect(await write(entity, "create", people(["1", "a"], ["2", "O'Neil"]))).toBe(2);
      await expect(write(entity, "create", people())).rejects.toThrow("already exists");
      await write(entity, "append", rowsOf({ NAME: "STRING", id: "INTEGER" }, ["c", "3"]));
      await write(entity, "merge", people(["4", "d"], ["1", "z"]), { keys: ["id"] });
      await expect(write(entity, "append", rowsOf({ other: "LONG" }, ["1"]))).rejects.toThrow(
        "no column other",
      );
      await expect(write(entity, "merge", people(["1", "a"], ["1", "b"]), { keys: ["id"] })).rejects.toThrow(
        "same merge key",
      );
      expect(sorted(await read(entity))).toEqual(["1 z", "2 O'Neil", "3 c", "4 d"]);
      await write(entity, "replace", people());
      expect(await read(entity)).toEqual([]);
    });

    it("shows nothing until it is published, and publishes once from any process", async () => {
      const { connector, reconnect, stage, write, read } = await empty();
      await write(entity, "create", people(["1", "a"]));
      const receipt = await stage(entity, "append", people(["2", "b"]));
      expect([await connector.outcome(receipt), sorted(await read(entity))]).toEqual(["staged", ["1 a"]]);
      await (await reconnect()).publish(receipt);
      await connector.publish(receipt);
      expect([await connector.outcome(receipt), sorted(await read(entity))]).toEqual([
        "published",
        ["1 a", "2 b"],
      ]);
      await connector.discard(receipt);
      expect(sorted(await read(entity))).toEqual(["1 a", "2 b"]);
    });

    it("leaves nothing of what is discarded", async () => {
      const { connector, stage, open } = await empty();
      const receipt = await stage(entity, "create", people(["1", "a"]));
      await connector.discard(receipt);
      expect(await connector.outcome(receipt)).not.toBe("published");
      expect((await open("*", { allowEmpty: true })).entries).toEqual([]);
      await expect(open(entity)).rejects.toThrow(entity);
    });

    it("combines what a pattern matches by column name", async () => {
      const { write, read } = await empty();
      await write(`t_1${suffix}`, "create", people(["1", "a"]));
      await write(`t_2${suffix}`, "create", rowsOf({ late: "STRING", id: "LONG" }, ["x", "2"]));
      await write(`u${suffix}`, "create", people(["3", "c"]));
      expect(await read(`t_*${suffix}`)).toEqual([
        ["1", "a", null],
        ["2", null, "x"],
      ]);
    });
  });
}
