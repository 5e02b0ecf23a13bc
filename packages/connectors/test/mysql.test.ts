import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describeWith, scratchFolder } from "@sluice/testing";
import { makeCertificate } from "@sluice/testing/certificate";
import { mariadbDatabase } from "@sluice/testing/databases";
import { startMariadb } from "@sluice/testing/mariadb";
import mysql from "mysql2";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { openSession } from "../src";
import { cellSql } from "../src/database/write/spelling";
import { storedType } from "../src/mysql/types";
import { databaseHarness } from "./database-harness";
import { readingContract } from "./database-reading";
import { writingContract } from "./database-writing";
import { rowsOf } from "./harness";

describeWith("MariaDB")("MariaDB", () => {
  let server, certificate;
  beforeAll(async () => {
    certificate = makeCertificate();
    server = await startMariadb({
      "ssl-cert": certificate.cert,
      "ssl-key": certificate.key,
      "default-time-zone": "+09:00",
      "sql-mode": "NO_BACKSLASH_ESCAPES",
    });
  });
  afterAll(async () => {
    await server?.stop();
    rmSync(certificate.folder, { recursive: true });
  });

  const create = () => mariadbDatabase(server);
  const dialect = {
    certificate: () => certificate,
    float: "float",
    dateTime: "datetime",
    commit: "\u0003COMMIT",
    epoch: "CAST(FROM_UNIXTIME(86400) AS DATETIME)",
    series: (count) => `(SELECT seq AS n FROM seq_1_to_${count}) series`,
    isEncrypted:
      "SELECT IF(variable_value = '', 'no', 'yes') AS tls FROM information_schema.session_status WHERE variable_name = 'Ssl_cipher'",
    sleep: "SELECT SLEEP(100) AS slept",
    sleepers: "SELECT id FROM information_schema.processlist WHERE state = 'User sleep'",
    wipeFunction: "CREATE FUNCTION wipe() RETURNS int BEGIN DELETE FROM people; RETURN 1; END",
    writingQueries: () => [
      "SET STATEMENT tx_read_only = 0 FOR DELETE FROM people",
      "/*! DELETE FROM people */",
    ],
    valueInCode: "EXECUTE IMMEDIATE 'SELECT ${name}'",
    createUser: (name) => `CREATE USER ${name} IDENTIFIED BY 'pw'`,
    spareSchemaFor: (name) => `CREATE DATABASE sluice_staging; GRANT ALL ON sluice_staging.* TO ${name}`,
  };
  readingContract(create, dialect);
  writingContract(create, dialect);

  /** Each column's definition, its type in a flow, and two values. */
  const COLUMNS = [
    ["tinyint", "TINYINT", "-128", "127"],
    ["tinyint unsigned", "INTEGER", "0", "255"],
    ["boolean", "BOOLEAN", "true", "false"],
    ["tinyint(1)", "TINYINT", "1", "7"],
    ["int unsigned", "LONG", "4294967295", "0"],
    ["bigint", "LONG", "-9223372036854775808", "9007199254740993"],
    ["bigint unsigned", "DECIMAL(20,0)", "18446744073709551615", "0"],
    ["int(5) zerofill", "LONG", "42", "0"],
    ["decimal(30,10)", "DECIMAL(30,10)", "12345678901234567890.0123456789", "-0.1"],
    ["decimal(4,4) unsigned", "DECIMAL(4,4)", "0.0001", "0"],
    ["decimal(50,2)", "DECIMAL(38,2)", "1.25", "0"],
    ["decimal(65,30)", "STRING", `${"9".repeat(35)}.5`, "0"],
    ["float", "FLOAT", "1.2345678", "16777216"],
    ["float(7,2)", "FLOAT", "12345.67", "0.1"],
    ["double", "DOUBLE", "0.30000000000000004e0", "1e-300"],
    ["bit(1)", "BOOLEAN", "1", "0"],
    ["bit(64)", "DECIMAL(20,0)", "18446744073709551615", "5"],
    ["year", "INTEGER", "2155", "0"],
    ["varchar(9) CHARACTER SET latin1", "STRING", "'é '", "''"],
    ["text", "STRING", "concat('😀', char(0, 9, 13, 10, 92 USING utf8mb4))", "'NULL'"],
    ["enum('low', 'fine')", "STRING", "'fine'", "'low'"],
    ["set('a', 'b')", "STRING", "'a,b'", "''"],
    ["json", "STRING", `'{"b": 1.10,  "a": null}'`, "'null'"],
    ["uuid", "STRING", "'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'", "NULL"],
    ["blob", "BINARY", "X'00ff5c0a27'", "''"],
    ["binary(2)", "BINARY", "X'0100'", "X'ffff'"],
    ["point", "BINARY", "POINT(1.5, 2)", "NULL"],
    ["date", "DATE", "'1000-01-01'", "'9999-12-31'"],
    ["date", "STRING", "'0000-00-00'", "'2024-00-15'"],
    ["datetime(6)", "DATETIME", "'2024-03-31 02:30:00.000001'", "'2024-01-01'"],
    ["datetime", "STRING", "'0000-00-00 00:00:00'", "'2024-01-01'"],
    ["timestamp(3) NULL", "TIMESTAMP", "'2038-01-19 03:14:07.999'", "'1970-01-01 00:00:01'"],
    ["time(6)", "TIME", "'23:59:59.000123'", "'00:00:00'"],
    ["time", "STRING", "'-838:59:59'", "'25:00:00'"],
  ];

  it("round-trips every common type", async () => {
    const { sql, load, write, query } = await databaseHarness(await create());
    const tuple = (place) => `(${COLUMNS.map((column) => column[place]).join(", ")}, DEFAULT)`;
    await sql(`CREATE TABLE every (${COLUMNS.map(([type], index) => `c${index} ${type}`).join(", ")}, twice int AS (c0 * 2));
      INSERT INTO every VALUES ${tuple(2)}, ${tuple(3)}; INSERT INTO every () VALUES (); CREATE TABLE twin LIKE every`);
    const loaded = await load("every");
    expect(Object.values(loaded.types)).toEqual([...COLUMNS.map(([, type]) => type), "INTEGER"]);
    await write("twin", "append", loaded);
    const others = loaded.columns.map(({ name }) => name).filter((name) => name !== "c26");
    expect((await query(`SELECT ${others.join()} FROM every`)).rows).toEqual(
      (await load("every", {}, { only: others })).rows,
    );
    await load("every");
    const exactly = `SELECT *, CAST(c12 AS DOUBLE), ${COLUMNS.map((_, index) => `HEX(c${index})`).join(", ")} FROM`;
    expect(await sql(`${exactly} twin`)).toEqual(await sql(`${exactly} every`));
    await write("created", "create", loaded);
    const inUtc = loaded.rows.map((row) => row.map((cell) => cell?.replace(/\+00$/, "") ?? null));
    expect((await load("created")).rows).toEqual(inUtc);
  });

  it("reads a zero date as null once that is declared, and keeps an id of 0", async () => {
    const { sql, load, write } = await databaseHarness(await create());
    await sql("CREATE TABLE t (id int AUTO_INCREMENT PRIMARY KEY, day date)");
    await write(
      "t",
      "append",
      rowsOf({ id: "LONG", day: "STRING" }, ["0", "0000-00-00"], [null, "2024-01-01"]),
    );
    const { types, rows } = await load("t", { columns: [{ name: "day", nulls: ["0000-00-00"] }] });
    expect([types.day, rows]).toEqual([
      "DATE",
      [
        ["0", null],
        ["1", "2024-01-01"],
      ],
    ]);
  });

  it("writes an invisible column", async () => {
    const { sql, write } = await databaseHarness(await create());
    await sql("CREATE TABLE t (id int, unseen int INVISIBLE)");
    await write("t", "append", rowsOf({ unseen: "LONG" }, ["1"]), { soleOf: "run" });
    expect(await sql("SELECT unseen FROM t")).toEqual([["1"]]);
  });

  it("filters a column whose character set lacks the value", async () => {
    const { sql, load } = await databaseHarness(await create());
    await sql("CREATE TABLE t (name varchar(5) CHARACTER SET latin1); INSERT INTO t VALUES ('a')");
    const filters = [{ column: "name", operator: "=", type: { kind: "STRING" }, value: "😀" }];
    expect((await load("t", {}, { filters })).rows).toEqual([]);
  });

  it("writes no file from a query, sends none from a script, and refuses a table without transactions", async () => {
    const { sql, query, script, write } = await databaseHarness(await create());
    await sql("CREATE TABLE t (id int) ENGINE = MyISAM");
    const written = join(certificate.folder, "written");
    for (const into of [`INTO OUTFILE '${written}'`, `/*! INTO DUMPFILE '${written}' */`])
      await expect(query(`SELECT 1 AS a ${into} FROM DUAL`)).rejects.toHaveProperty("problems");
    const local = join(scratchFolder({ ids: "1\n" }), "ids");
    await expect(script(`LOAD DATA LOCAL INFILE '${local}' INTO TABLE t`)).rejects.toThrow("warehouse");
    await expect(write("t", "append", rowsOf({ id: "LONG" }, ["1"]))).rejects.toThrow("MyISAM");
    expect([existsSync(written), await sql("SELECT id FROM t")]).toEqual([false, []]);
  });
});

it("refuses JSON numbers that MySQL's own JSON type would round", async () => {
  const session = await openSession({ directory: scratchFolder(), signal: new AbortController().signal });
  onTestFinished(() => session.close());
  const column = { ...storedType({ columnType: mysql.Types.JSON }), name: "j", notNull: false };
  const send = (json) =>
    session.rows(
      `SELECT ${cellSql({}, { entity: "t" }, { sql: `'${json}'`, type: { kind: "STRING" } }, column)}`,
    );
  const exact = '[18446744073709551615, -0.10, 1e3, "0.12345678901234567890123", null]';
  expect(await send(exact)).toEqual([[exact]]);
  await expect(send('{"n": 12345678901234567890.1}')).rejects.toThrow("keeps JSON numbers as doubles");
});
