import { duckdb } from "@sluice/compiler";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { connectorContract } from "./contract";
import { databaseHarness, unreliableLine } from "./database-harness";
import { rowsOf } from "./harness";

const ids = (...values) => rowsOf({ id: "LONG" }, ...values.map((value) => [value]));

/** How both databases are written. `dialect` has the SQL in which they differ. */
export function writingContract(create, dialect) {
  const withTables = async (sql) => {
    const opened = await databaseHarness(await create());
    await opened.sql(sql);
    return opened;
  };

  connectorContract(async () => databaseHarness(await create()));

  describe("writing", () => {
    it("keeps any text, and tells empty from null", async () => {
      const { write, load, session } = await databaseHarness(await create());
      const pieces = fc.constantFrom(...Array.from("\\'\",\t\n\r {}N.é😀\b\v\f\u001a\ufeff"), "NULL", "\r\n");
      const random = fc.sample(fc.string({ unit: pieces, maxLength: 6 }), 300);
      const texts = ["\ufeffa", "", null, "\\.", "\\N", "a\n\\.\nb", "x".repeat(3e6), ...random];
      await write("texts", "create", rowsOf({ 'a "b`': "STRING" }, ...texts.map((text) => [text])));
      await load("texts");
      // The engine's client drops a byte-order mark at the start of a cell.
      const marked = await session.rows("SELECT '>' || COLUMNS(*) FROM loaded");
      expect(marked.flat()).toEqual(texts.map((text) => (text === null ? null : `>${text}`)));
    });

    it("stores lists and records", async () => {
      const { write, sql } = await databaseHarness(await create());
      const number = { kind: "DECIMAL", precision: 25, scale: 2 };
      const columns = [
        {
          name: "r",
          type: { kind: "RECORD", fields: [{ name: "n", type: { kind: "LIST", element: number } }] },
        },
      ];
      await write("nested", "create", {
        columns,
        sql: `SELECT {n: [${duckdb.literal(number, "12345678901234567890.10")}]} AS r`,
      });
      expect((await sql("SELECT r FROM nested"))[0][0].replaceAll(" ", "")).toBe(
        '{"n":[12345678901234567890.10]}',
      );
    });

    it("refuses a value that would be rounded or cut, and takes one that fits", async () => {
      const { stage, write, tables } = await withTables(
        `CREATE TABLE t (i int, d decimal(5,2), f ${dialect.float}, s varchar(3), day date, t0 ${dialect.dateTime}(0), clock time(0))`,
      );
      const cases = [
        ["i", "DECIMAL(5,1)", "1.5", "2.0"],
        ["i", "DOUBLE", "1e-7", "1e3"],
        ["i", "LONG", "3000000000", "3"],
        ["i", "STRING", "12abc", " 12 "],
        ["d", "DECIMAL(6,3)", "1.005", "1.500"],
        ["d", "STRING", "1000", "999.990"],
        ["f", "DOUBLE", "0.123456789", "0.1"],
        ["f", "LONG", "16777217", "1024"],
        ["s", "STRING", "abcd", "äöü"],
        ["s", "STRING", "abc ", "ab "],
        ["day", "DATETIME", "2024-01-01 10:00:00", "2024-01-01 00:00:00"],
        ["day", "STRING", "03/04/2020", "2020-04-03"],
        ["t0", "TIMESTAMP", "2024-01-01 10:00:00.5Z", "2024-01-01 10:00:00Z"],
        ["t0", "STRING", "2024-01-01T10:00:00+02:00", "2024-01-01T10:00:00"],
        ["clock", "STRING", "2024-01-01 10:00:00", "10:00:00"],
      ];
      for (const [name, type, bad, good] of cases) {
        await expect(stage("t", "append", rowsOf({ [name]: type }, [bad])), bad).rejects.toThrow(
          new RegExp(`column .?${name}\\b|\\.\`${name}\``),
        );
        expect(await write("t", "append", rowsOf({ [name]: type }, [good], [null]))).toBe(2);
      }
      expect(await tables()).toEqual(["t"]);
    });

    it("finds what breaks a constraint before anything is published", async () => {
      const { stage, write, sql, tables, connector } = await withTables(`
        CREATE TABLE teams (id int PRIMARY KEY);
        CREATE TABLE t (id int PRIMARY KEY, code int UNIQUE, age int CHECK (age > 0), team int, kind int NOT NULL DEFAULT 7,
          FOREIGN KEY (team) REFERENCES teams (id) ON DELETE CASCADE);
        INSERT INTO t (id, code) VALUES (1, 10), (2, 20)`);
      const rows = (column, ...cells) => rowsOf({ id: "LONG", [column]: "LONG" }, ...cells);
      const keys = { keys: ["id"] };
      await expect(stage("t", "append", ids(null))).rejects.toThrow("does not allow null");
      await expect(stage("t", "append", ids("1"))).rejects.toThrow("already has a row with id = 1");
      await expect(stage("t", "replace", ids("5", "5"))).rejects.toThrow("several rows have id = 5");
      await expect(stage("t", "append", rowsOf({ code: "LONG" }, ["1"]))).rejects.toThrow("no column id");
      await expect(stage("t", "append", rows("age", ["3", "0"]))).rejects.toThrow("age = 0");
      await expect(stage("t", "merge", rows("code", ["1", "20"]), keys)).rejects.toThrow("code = 20");
      await expect(stage("t", "append", rows("team", ["3", "9"]))).rejects.toThrow(
        "teams has no row for team = 9",
      );
      await expect(stage("teams", "replace", ids("9"))).rejects.toThrow("also delete or change those of t");
      expect(await tables()).toEqual(["t", "teams"]);

      const both = [
        await stage("teams", "append", ids("9")),
        await stage("t", "append", rows("team", ["3", "9"])),
      ];
      for (const receipt of both) await connector.publish(receipt);
      await write("t", "merge", rowsOf({ code: "LONG", age: "LONG" }, ["10", "33"]), { keys: ["code"] });
      expect(await sql("SELECT id, age, kind FROM t ORDER BY id")).toEqual([
        ["1", "33", "7"],
        ["2", null, "7"],
        ["3", null, "7"],
      ]);
    });

    it("replaces rows and keeps the table's grants, indexes and views, for a user who may only write it", async () => {
      const database = await create();
      await database.sql(`CREATE TABLE t (id int); CREATE INDEX by_id ON t (id); CREATE VIEW v AS SELECT id FROM t;
        INSERT INTO t VALUES (1); ${dialect.createUser("loader")}; GRANT SELECT, INSERT ON t TO loader`);
      const { write } = await databaseHarness(database, {}, { user: "loader", password: "pw" });
      await expect(write("t", "append", ids("2"))).rejects.toMatchObject({
        problems: [{ hint: expect.stringContaining("named sluice_staging") }],
      });
      await database.sql(dialect.spareSchemaFor("loader"));
      await write("t", "append", ids("2"));
      await expect(write("t", "replace", ids("3"))).rejects.toThrow(/Could not write t.*denied/);
      await database.sql("GRANT DELETE ON t TO loader");
      await write("t", "replace", ids("3"));
      await write("t", "append", ids("4"));
      expect(await database.sql("SELECT id FROM v ORDER BY id")).toEqual([["3"], ["4"]]);
      await expect(database.sql("CREATE INDEX by_id ON t (id)")).rejects.toThrow("by_id");
      const owner = await databaseHarness(database);
      await expect(owner.write("v", "append", ids("5"))).rejects.toThrow("is a view");
    });

    it("leaves a table's counter past the ids that it was given", async () => {
      const { write, sql } = await withTables("CREATE TABLE t (id serial, note text)");
      for (const [id, more] of [
        ["5", {}],
        ["10", { soleOf: "run" }],
        ["2", {}],
      ]) {
        await write("t", "append", ids(id), more);
        await sql("INSERT INTO t (note) VALUES ('counted')");
      }
      expect((await sql("SELECT id FROM t WHERE note = 'counted' ORDER BY id")).flat()).toEqual([
        "6",
        "11",
        "12",
      ]);
    });

    it("merges into a table that it creates, or one without an index", async () => {
      const { write, sql } = await withTables("CREATE TABLE plain (k text, n int, v int)");
      const rows = (...cells) => rowsOf({ k: "STRING", n: "INTEGER", v: "INTEGER" }, ...cells);
      for (const table of ["fresh", "plain"]) {
        await write(table, "merge", rows(["a", "1", "1"], ["b", "1", "2"]), { keys: ["K", "n"] });
        await write(table, "merge", rows(["a", "1", "3"], ["a", "2", "4"]), { keys: ["k", "n"] });
        expect((await sql(`SELECT v FROM ${table} ORDER BY v`)).flat()).toEqual(["2", "3", "4"]);
      }
      await expect(write("plain", "merge", rows([null, "1", "1"]), { keys: ["k"] })).rejects.toThrow(
        "null merge key",
      );
      const alike = rowsOf({ n: "STRING" }, ["1"], ["01"]);
      await expect(write("plain", "merge", alike, { keys: ["n"] })).rejects.toThrow(
        "as the database compares them",
      );
    });
  });

  describe("publishing", () => {
    it.each(["create", "append"])("happens once when several processes try to %s at once", async (mode) => {
      const { stage, reconnect, connector, sql } = await withTables(
        mode === "append" ? "CREATE TABLE t (id int)" : "SELECT 1",
      );
      const receipt = await stage("t", mode, ids("1"));
      await connector.close();
      await Promise.all([1, 2, 3].map(async () => (await reconnect()).publish(receipt)));
      expect([await sql("SELECT id FROM t"), await connector.outcome(receipt)]).toEqual([
        [["1"]],
        "published",
      ]);
    });

    it("knows what became of a commit when the connection drops", async () => {
      const database = await create();
      const line = await unreliableLine(database.asset.port);
      const { stage, connector, sql, tables } = await databaseHarness(database, { port: line.port });
      await sql("CREATE TABLE t (id int); INSERT INTO t VALUES (1)");
      line.cut = { at: "424242" };
      await expect(stage("t", "replace", ids("424242"))).rejects.toThrow("the connection was lost");
      expect(await tables()).toEqual(["t"]);

      const receipt = await stage("t", "replace", ids("2"));
      line.cut = { at: "INSERT INTO" };
      await expect(connector.publish(receipt)).rejects.toThrow(/publish t in the asset warehouse/);
      expect([await connector.outcome(receipt), await sql("SELECT id FROM t")]).toEqual(["staged", [["1"]]]);
      line.cut = { at: dialect.commit, delivered: true };
      await connector.publish(receipt);
      expect([line.cut, await connector.outcome(receipt), await sql("SELECT id FROM t")]).toEqual([
        undefined,
        "published",
        [["2"]],
      ]);
    });

    it("leaves a table alone that someone else created meanwhile", async () => {
      const { stage, connector, sql } = await databaseHarness(await create());
      const receipt = await stage("t", "create", ids("1"));
      await sql("CREATE TABLE t (other int)");
      await expect(connector.publish(receipt)).rejects.toThrow("already exists");
      expect(await connector.outcome(receipt)).toBe("staged");
    });

    it("keeps what another installation has staged, and completes both", async () => {
      const database = await create();
      const [killed, other] = await Promise.all([1, 2].map(() => databaseHarness(database)));
      for (const [first, second] of [
        ["1", "2"],
        ["3", "4"],
      ]) {
        const receipt = await killed.stage("t", "append", ids(first));
        await killed.connector.close();
        await other.write("t", "append", ids(second));
        const recovering = await killed.reconnect();
        await recovering.publish(receipt);
        expect(await recovering.outcome(receipt)).toBe("published");
        await recovering.discard(receipt);
      }
      expect((await database.sql("SELECT id FROM t ORDER BY id")).flat()).toEqual(["1", "2", "3", "4"]);
      expect(await database.tables()).toEqual(["t"]);
    });

    it("sweeps what was left half staged, and what is old", async () => {
      const today = Math.floor(Date.now() / 86_400_000);
      const stem = (day, id) => `_sluice_${"0".repeat(12)}_${day}_${id.repeat(16)}`;
      const kept = [`${stem(today - 29, "a")}_rows`, `${stem(today - 29, "a")}_state`];
      const swept = [
        `${stem(today, "b")}_rows`,
        `${stem(today - 31, "c")}_rows`,
        `${stem(today - 31, "c")}_state`,
      ];
      const { write, tables } = await withTables(
        [...kept, ...swept].map((name) => `CREATE TABLE ${name} (id int)`).join(";"),
      );
      await write("t", "create", ids("1"));
      expect(await tables()).toEqual([...kept, "t"]);
    });
  });

  describe("a run's only target", () => {
    const sole = { soleOf: "run" };
    const TABLE = "CREATE TABLE t (kind int DEFAULT 7, id int PRIMARY KEY); INSERT INTO t VALUES (7, 1)";

    it.each([
      ["append", ["1", "2"]],
      ["replace", ["2"]],
    ])("is written once for %s, and shows nothing until it is published", async (mode, after) => {
      const { stage, connector, reconnect, sql, tables } = await withTables(TABLE);
      const held = async () => (await sql("SELECT id FROM t WHERE kind = 7 ORDER BY id")).flat();
      await expect(stage("t", mode, ids("5", "5"), sole)).rejects.toThrow(/warehouse: duplicate.*5/i);
      const receipt = await stage("t", mode, ids("2"), sole);
      expect([await connector.outcome(receipt), await held()]).toEqual(["staged", ["1"]]);
      expect((await tables()).filter((name) => name.endsWith("_rows"))).toEqual([]);
      await connector.publish(receipt);
      await (await reconnect()).publish(receipt);
      await connector.discard(receipt);
      expect([await held(), await tables()]).toEqual([after, ["t"]]);
    });

    it("is undone by whoever takes over from a process that stands still", async () => {
      const database = await create();
      await database.sql(TABLE);
      const [first, second, third] = await Promise.all([1, 2, 3].map(() => databaseHarness(database)));
      const stalled = await first.stage("t", "replace", ids("2"), sole);
      const journalled = await second.stage("t", "replace", ids("3"), sole);
      expect(await third.connector.outcome(journalled)).toBe("undone");
      await expect(first.connector.publish(stalled)).rejects.toThrow("publish t");
      await expect(second.connector.publish(journalled)).rejects.toThrow("publish t");
      for (const receipt of [stalled, journalled]) await third.connector.discard(receipt);
      expect([await database.sql("SELECT id FROM t"), await database.tables()]).toEqual([[["1"]], ["t"]]);
    });

    it("knows what became of its commit when the connection drops", async () => {
      const database = await create();
      const line = await unreliableLine(database.asset.port);
      const { stage, connector, sql } = await databaseHarness(database, { port: line.port });
      await sql(TABLE);
      for (const delivered of [false, true]) {
        const receipt = await stage("t", "append", ids("2"), sole);
        line.cut = { at: dialect.commit, delivered };
        const published = await connector.publish(receipt).then(
          () => true,
          () => false,
        );
        expect([published, await connector.outcome(receipt)]).toEqual([
          delivered,
          delivered ? "published" : "undone",
        ]);
      }
      expect(await sql("SELECT id FROM t ORDER BY id")).toEqual([["1"], ["2"]]);
    });
  });
}
