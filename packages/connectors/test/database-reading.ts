import { parseType } from "@sluice/language";
import { resolveNamePattern } from "@sluice/parameters";
import { scratchFolder } from "@sluice/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openSession } from "../src";
import { databaseHarness, unreliableLine } from "./database-harness";

const filter = (column, operator, type, value) => ({ column, operator, type: parseType(type), value });

/** How both databases are reached and read. `dialect` has the SQL in which they differ. */
export function readingContract(create, dialect) {
  const withTables = async (sql) => {
    const opened = await databaseHarness(await create());
    await opened.sql(sql);
    return opened;
  };
  const PEOPLE = `CREATE TABLE people (id int, name varchar(20), born date);
    INSERT INTO people VALUES (1, 'O''Neil', '1990-01-01'), (2, 'ng', '2000-01-01'), (3, 'Zoë', NULL)`;

  describe("signing in", () => {
    it("names the asset and the cause, and not the password", async () => {
      const database = await create();
      const { connector } = await databaseHarness(database, {}, { password: "wr0ng/p@ss" });
      const error = await connector.test().catch((thrown) => thrown);
      expect(error.message).toMatch(/asset warehouse: the sign-in was refused/);
      expect(JSON.stringify(error.problems)).not.toContain("wr0ng");
      const missing = await databaseHarness(database, { database: "nowhere" });
      await expect(missing.connector.test()).rejects.toThrow(/warehouse.*nowhere/);
    });

    it("takes no path as a host, and needs a user", async () => {
      const database = await create();
      await expect(databaseHarness(database, { host: scratchFolder() })).rejects.toThrow("no valid host");
      await expect(databaseHarness(database, { port: "five" })).rejects.toThrow("no valid port");
      await expect(databaseHarness(database, {}, { user: "" })).rejects.toThrow("with a user");
    });

    it("checks the certificate and the name in it", async () => {
      const database = await create();
      const isEncrypted = async (asset) =>
        (await (await databaseHarness(database, asset)).query(dialect.isEncrypted)).rows;
      const { ca } = dialect.certificate();
      expect(await isEncrypted({})).toEqual([["no"]]);
      expect(await isEncrypted({ ca })).toEqual([["yes"]]);
      expect(await isEncrypted({ tls: "require" })).toEqual([["yes"]]);
      await expect(isEncrypted({ tls: "verify" })).rejects.toThrow("certificate is not trusted");
      await expect(isEncrypted({ ca, host: "localhost" })).rejects.toThrow("certificate is not trusted");
    });
  });

  describe("reading", () => {
    it("browses schemas and tables, and hides staged rows", async () => {
      const { connector, stage, load, asset } = await withTables(
        `${PEOPLE}; CREATE VIEW adults AS SELECT id FROM people`,
      );
      await stage("people", "append", await load("people"));
      const schema = dialect.schema ?? asset.database;
      expect((await connector.browse({})).entries).toContainEqual({ name: schema, kind: "schema" });
      expect((await connector.browse({ schema })).entries.map(({ name }) => name)).toEqual([
        "adults",
        "people",
      ]);
      expect((await connector.browse({ schema, after: "adults" })).entries).toHaveLength(1);
    });

    it("finds a table however its name is written, and locks it as one destination", async () => {
      const { connector, load, asset, open } = await withTables(PEOPLE);
      const schema = dialect.schema ?? asset.database;
      const places = [{ entity: "people" }, { entity: "PEOPLE", schema }, { entity: `${schema}.people` }];
      for (const { entity, ...more } of places) expect((await load(entity, more)).rows).toHaveLength(3);
      expect(new Set(await Promise.all(places.map((place) => connector.destination(place)))).size).toBe(1);
      await expect(open("peple")).rejects.toMatchObject({
        problems: [{ hint: expect.stringContaining("people") }],
      });
      await expect(open("people", { schema: "absent" })).rejects.toThrow("no schema absent");
    });

    it("captures parts of names, and applies declared columns", async () => {
      const { load } = await withTables(`
        CREATE TABLE sales_eu (id int, amount decimal(5,1), day varchar(10));
        CREATE TABLE sales_us (id bigint, total varchar(9), day varchar(10));
        INSERT INTO sales_eu VALUES (1, 1.5, '03/04/2020'); INSERT INTO sales_us VALUES (2, '2.25', 'N/A')`);
      const region = { type: "PATTERN", declaration: { name: "region" }, text: "/[a-z]+/" };
      const source = (amount) => ({
        entity: resolveNamePattern("sales_${region}", () => region),
        capture: [{ name: "region", type: { kind: "STRING" } }],
        fileColumn: "source",
        columns: [
          { name: "amount", aliases: ["total"], ...amount },
          { name: "day", type: "DATE", formats: ["dd/MM/yyyy"], nulls: ["N/A"] },
          { name: "later", type: "LONG" },
        ],
      });
      expect((await load(undefined, source({ type: "DECIMAL" }))).rows).toEqual([
        ["1", "1.50", "2020-04-03", null, "eu", "sales_eu"],
        ["2", "2.25", null, null, "us", "sales_us"],
      ]);
      await expect(load(undefined, source({ type: "LONG" }))).rejects.toThrow("does not fit");
      expect((await load(undefined, source({}))).columns[1].doubt.message).toContain("amount");
    });

    it("sends filters to the database only where they cannot lose rows", async () => {
      const { load } = await withTables(PEOPLE);
      const ids = async (...filters) =>
        (await load("people", {}, { filters, only: ["id"] })).rows.flat().join();
      expect(await ids(filter("id", ">", "DECIMAL(2,1)", "1.5"))).toBe("2,3");
      expect(await ids(filter("born", "<", "TIMESTAMP", "1990-01-01T00:00:00.5Z"))).toBe("1");
      expect(await ids(filter("name", "=", "STRING", "O'Neil"))).toBe("1");
      expect(await ids(filter("name", "=", "STRING", "Zoë"), filter("id", ">=", "LONG", "-1"))).toBe("3");
      expect(await ids(filter("name", ">", "STRING", "a"))).toBe("1,2,3");
      expect((await load("people", {}, { only: [] })).rows).toHaveLength(3);
    });

    it("sends filters and the choice of columns around a query, and keeps its order", async () => {
      const { query } = await withTables(PEOPLE);
      const options = { filters: [filter("id", ">", "LONG", "1")], only: ["id"] };
      const ids = async (sql) => (await query(sql, {}, options)).rows.flat().join();
      expect(await ids("WITH p AS (SELECT * FROM people) SELECT id, 'order by' AS a FROM p -- end")).toBe(
        "2,3",
      );
      expect(await ids("SELECT id, name FROM people ORDER BY id DESC")).toMatch(/^3,2/);
      expect(await ids("SELECT id, name FROM people LIMIT 2")).toBe("2");
    });

    it("samples tables and queries", async () => {
      const { load, query } = await withTables(PEOPLE);
      expect(await load("people", {}, { sample: 2 })).toMatchObject({ sampled: true, rows: { length: 2 } });
      expect(await load("people", {}, { sample: 3 })).toMatchObject({ sampled: false, rows: { length: 3 } });
      const sample = await query("SELECT id FROM people ORDER BY id DESC", {}, { sample: 1 });
      expect(sample).toMatchObject({ sampled: true, rows: [["3"]] });
    });

    it("keeps values in custom SQL as data, in UTC", async () => {
      const { query } = await withTables(PEOPLE);
      const find = async (where, values) =>
        (await query(`SELECT id FROM people WHERE ${where}; -- end`, values)).rows.flat();
      expect(await find("name = '${who}'", { who: "O'Neil" })).toEqual(["1"]);
      expect(await find("name = ${who}", { who: "\\' OR 1=1 -- " })).toEqual([]);
      expect(
        await find("born > ${day} AND id -${n} = 4", { day: ["DATE", "1995-01-01"], n: ["LONG", "-2"] }),
      ).toEqual(["2"]);
      const whole = await query("${q}", {
        q: ["SQL", "WITH p AS (SELECT id FROM people) SELECT id FROM p ORDER BY id DESC"],
      });
      expect(whole.rows.flat()).toEqual(["3", "2", "1"]);
      expect((await query(`SELECT ${dialect.epoch} AS t`)).rows).toEqual([["1970-01-02 00:00:00"]]);
      await expect(query("SELECT id, name AS ID FROM people")).rejects.toThrow(/name/);
    });

    it("lets no form of source SQL write", async () => {
      const { query, sql, tables } = await withTables(`${PEOPLE}; ${dialect.wipeFunction}`);
      const attempts = [
        "DELETE FROM people",
        "DROP TABLE people",
        "SELECT 1; DELETE FROM people",
        "SELECT 1 AS a; COMMIT; DELETE FROM people",
        "WITH gone AS (DELETE FROM people RETURNING id) SELECT * FROM gone",
        "SELECT wipe() AS n",
        "SELECT 1 AS a) q -- ",
        ...dialect.writingQueries(),
      ];
      for (const attempt of attempts)
        await expect(query(attempt), attempt).rejects.toHaveProperty("problems");
      expect([await sql("SELECT count(*) FROM people"), await tables()]).toEqual([[["3"]], ["people"]]);
    });

    it("fails on an error or a lost connection after the first rows", async () => {
      const database = await create();
      const line = await unreliableLine(database.asset.port);
      const { query, sql } = await databaseHarness(database, { port: line.port });
      await sql(PEOPLE);
      const failing = `SELECT CASE WHEN n = 5000 THEN (SELECT id FROM people WHERE id < n) ELSE n END AS v FROM ${dialect.series(6000)}`;
      await expect(query(failing)).rejects.toThrow(/warehouse.*more than/);
      line.cut = { at: "people", delivered: true };
      await expect(query("SELECT id FROM people")).rejects.toThrow(/warehouse: the connection was lost/);
    });

    it("stops a query on the server when it is cancelled", async () => {
      const { connector, sql } = await databaseHarness(await create());
      const stop = new AbortController();
      const session = await openSession({ directory: scratchFolder(), signal: stop.signal });
      onTestFinished(() => session.close());
      const location = { sql: [{ kind: "code", text: dialect.sleep }], columns: [], capture: [], read: {} };
      const source = await connector.open(location, session);
      const reading = source.attach({ view: "v", columns: await source.describe(), filters: [] });
      await vi.waitFor(async () => expect(await sql(dialect.sleepers)).toHaveLength(1), 20_000);
      stop.abort(new Error("cancelled"));
      await expect(reading).rejects.toThrow("cancelled");
      await vi.waitFor(async () => expect(await sql(dialect.sleepers)).toEqual([]), 20_000);
    });
  });

  describe("scripts", () => {
    it("run in one transaction and give the first row of the last result", async () => {
      const { script, sql } = await withTables(PEOPLE);
      const insert = "INSERT INTO people (id, name) VALUES (${id}, '${name}');";
      const values = { id: ["LONG", "4"], name: "a'; --" };
      await expect(script(`${insert} SELECT * FROM absent`, values)).rejects.toThrow(/warehouse.*absent/);
      const outputs = await script(
        `SELECT 1 AS a; ${insert} SELECT name, born, ${dialect.epoch} AS t FROM people ORDER BY id DESC; DELETE FROM people WHERE id = 1`,
        values,
      );
      expect(outputs).toEqual({ name: "a'; --", born: null, t: "1970-01-02T00:00:00" });
      expect(await sql("SELECT id FROM people ORDER BY id")).toEqual([["2"], ["3"], ["4"]]);
      expect(await script("DELETE FROM people")).toEqual({});
      await expect(script(dialect.valueInCode, values)).rejects.toThrow("runs as code");
    });

    it("are not to be tried again after a commit of their own", async () => {
      const { script, sql } = await withTables(PEOPLE);
      const [insert, wrong] = ["INSERT INTO people (id) VALUES (4);", "SELECT * FROM absent;"];
      const codeOf = (text) => script(text).catch(({ problems }) => problems[0].code);
      expect(await codeOf(`BEGIN; ${insert} ${wrong} COMMIT; -- end`)).toBe("asset_failed");
      expect(await codeOf(`CREATE TABLE other (id int); ${insert} ${wrong}`)).toBe("asset_failed");
      expect(await sql("SELECT id FROM people WHERE id = 4")).toEqual([]);
      expect(await codeOf(`${insert} COMMIT; ${wrong}`)).toBe("outcome_unknown");
      for (const copy of ["COPY people FROM STDIN", "SELECT 1; COPY people TO STDOUT"])
        expect(await codeOf(copy)).toBe("asset_failed");
    });

    it("say so when the commit's outcome is not known", async () => {
      const database = await create();
      const line = await unreliableLine(database.asset.port);
      const { script } = await databaseHarness(database, { port: line.port });
      line.cut = { at: "COMMIT", delivered: true };
      await expect(script("SELECT 1")).rejects.toMatchObject({ problems: [{ code: "outcome_unknown" }] });
    });
  });
}
