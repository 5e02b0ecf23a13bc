import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describeWith, scratchFolder, startPostgres } from "@sluice/testing";
import { makeCertificate } from "@sluice/testing/certificate";
import { postgresDatabase } from "@sluice/testing/databases";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { databaseHarness } from "./database-harness";
import { readingContract } from "./database-reading";
import { writingContract } from "./database-writing";
import { rowsOf } from "./harness";

describeWith("PostgreSQL")("PostgreSQL", () => {
  let server, certificate;
  beforeAll(async () => {
    certificate = makeCertificate();
    server = await startPostgres({
      ssl: "on",
      ssl_cert_file: certificate.cert,
      ssl_key_file: certificate.key,
      TimeZone: "Asia/Tokyo",
      DateStyle: "German",
      bytea_output: "escape",
    });
  });
  afterAll(async () => {
    await server?.stop();
    rmSync(certificate.folder, { recursive: true });
  });

  const create = () => postgresDatabase(server);
  const dialect = {
    certificate: () => certificate,
    schema: "public",
    float: "real",
    dateTime: "timestamp",
    commit: "COMMIT\0",
    epoch: "to_timestamp(86400)::timestamp",
    series: (count) => `generate_series(1, ${count}) n`,
    isEncrypted:
      "SELECT CASE WHEN ssl THEN 'yes' ELSE 'no' END FROM pg_stat_ssl WHERE pid = pg_backend_pid()",
    sleep: "SELECT pg_sleep(100)::text AS slept",
    sleepers: "SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'",
    wipeFunction: "CREATE FUNCTION wipe() RETURNS int LANGUAGE sql AS 'DELETE FROM people RETURNING 1'",
    writingQueries: () => [
      "SELECT * INTO copied FROM people",
      "SELECT set_config('transaction_read_only', 'off', true), wipe()",
    ],
    valueInCode: "DO $$ BEGIN RAISE NOTICE '${name}'; END $$",
    createUser: (name) => `CREATE USER ${name} PASSWORD 'pw'`,
    spareSchemaFor: (name) => `CREATE SCHEMA sluice_staging AUTHORIZATION ${name}`,
  };
  readingContract(create, dialect);
  writingContract(create, dialect);

  /** Each column's definition, its type in a flow, and two values. */
  const COLUMNS = [
    ["smallint", "INTEGER", "-32768", "32767"],
    ["bigint GENERATED ALWAYS AS IDENTITY", "LONG", "9007199254740993", "-9223372036854775808"],
    ["numeric(30,10)", "DECIMAL(30,10)", "12345678901234567890.0123456789", "-0.1"],
    ["numeric", "DECIMAL(38,3)", "123456789012345678901234567890.125", "0.001"],
    ["numeric", "STRING", "1e60", "1e-60"],
    ["numeric(5,2)", "STRING", "NaN", "1"],
    ["numeric(5,-2)", "DECIMAL(38,0)", "1234500", "0"],
    ["money", "DECIMAL(38,2)", "1234.56", "-0.01"],
    ["real", "FLOAT", "0.1", "-Infinity"],
    ["float8", "DOUBLE", "0.30000000000000004", "NaN"],
    ["boolean", "BOOLEAN", "t", "f"],
    ["char(4)", "STRING", "a", ""],
    ["uuid", "STRING", "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11", "00000000-0000-0000-0000-000000000000"],
    ["json", "STRING", '{"b": 1.10,\n "a": "\\n"}', "null"],
    ["jsonb", "STRING", '{"n": 12345678901234567890.5}', '""'],
    ["bytea", "BINARY", "\\x00ff5c0a", ""],
    ["date", "DATE", "infinity", "0001-01-01"],
    ["date", "STRING", "0044-03-15 BC", "2024-02-29"],
    ["timestamp", "DATETIME", "-infinity", "2024-03-31 02:30:00.000001"],
    ["timestamptz", "TIMESTAMP", "infinity", "1800-01-01 00:00:00.5+05:30"],
    ["time", "TIME", "24:00:00", "00:00:00.000001"],
    ["timetz", "STRING", "10:00+02", "00:00-11"],
    ["interval", "STRING", "1 year -2 days 00:00:00.5", "0"],
    ["inet", "STRING", "192.0.2.1", "2001:db8::/32"],
    ["int4range", "STRING", "[1,5)", "empty"],
    ["mood", "STRING", "fine", "low"],
    ["price", "DECIMAL(6,2)", "1.5", "0"],
    ["int[]", "LIST<INTEGER>", "{1,NULL,3}", "{}"],
    ["text[]", "LIST<STRING>", '{"a,b","","NULL",NULL,"q\\"\\\\","{x}","l\nm", é}', "{NULL}"],
    ["numeric[]", "LIST<DECIMAL(38,2)>", "{1.25,2.50}", "{}"],
    ["timestamptz[]", "LIST<TIMESTAMP>", '{"2024-01-01 10:00:00+00",infinity}', "{}"],
    ["bytea[]", "LIST<BINARY>", '{"\\\\x00ff",NULL}', "{}"],
    ["boolean[]", "LIST<BOOLEAN>", "{t,f}", "{NULL}"],
    ["mood[]", "LIST<STRING>", "{fine,low}", "{}"],
    ["int[]", "STRING", "{{1,2},{3,4}}", "[0:1]={5,6}"],
  ];

  it("appends for a user who may create nothing, and still tells what became of it", async () => {
    const database = await create();
    await database.sql(
      `CREATE TABLE t (id int); ${dialect.createUser("inserter")}; GRANT SELECT, INSERT ON t TO inserter`,
    );
    const { stage, connector, reconnect } = await databaseHarness(
      database,
      {},
      { user: "inserter", password: "pw" },
    );
    const append = (id) => stage("t", "append", rowsOf({ id: "LONG" }, [id]), { soleOf: "run" });
    const kept = await append("1");
    await connector.publish(kept);
    const lost = await append("2");
    const other = await reconnect();
    expect([await other.outcome(kept), await other.outcome(lost)]).toEqual(["published", "undone"]);
    await other.discard(lost);
    expect(await database.sql("TABLE t")).toEqual([["1"]]);
  });

  it("round-trips every common type", async () => {
    const { sql, load, query, write } = await databaseHarness(await create());
    const tuple = (place) => `(${COLUMNS.map((column) => `'${column[place]}'`).join(", ")})`;
    await sql(`CREATE TYPE mood AS ENUM ('low', 'fine'); CREATE DOMAIN price AS numeric(6,2) CHECK (VALUE >= 0);
      CREATE TABLE every (${COLUMNS.map(([type], index) => `c${index} ${type}`).join(", ")}, twice int GENERATED ALWAYS AS (c0 * 2) STORED);
      INSERT INTO every OVERRIDING SYSTEM VALUE VALUES ${tuple(2)}, ${tuple(3)}; INSERT INTO every DEFAULT VALUES;
      CREATE TABLE twin (LIKE every INCLUDING ALL)`);
    const loaded = await load("every");
    expect(Object.values(loaded.types)).toEqual([...COLUMNS.map(([, type]) => type), "INTEGER"]);
    await write("twin", "append", loaded);
    expect(await sql("TABLE twin")).toEqual(await sql("TABLE every"));
    await write("created", "create", loaded);
    expect((await load("created")).rows).toEqual(loaded.rows);
    expect((await query("TABLE every")).rows).toEqual(loaded.rows);
  });

  it("widens a type for a value far into the table", async () => {
    const { sql, load } = await databaseHarness(await create());
    await sql(`CREATE TABLE t AS SELECT n::numeric AS a, n::numeric AS b FROM generate_series(1, 3000) n;
      INSERT INTO t VALUES (0.125, 'NaN')`);
    const { types, rows, columns } = await load("t");
    expect([types, rows.at(-1)]).toEqual([{ a: "DECIMAL(38,3)", b: "STRING" }, ["0.125", "NaN"]]);
    expect(columns[1].doubt.message).toContain("NaN");
  });

  it("reads a partition once when a pattern matches its parent too, and writes through the parent", async () => {
    const { sql, load, write } = await databaseHarness(await create());
    await sql(
      "CREATE TABLE log (id int) PARTITION BY LIST (id); CREATE TABLE log_1 PARTITION OF log FOR VALUES IN (1)",
    );
    await write("log", "replace", rowsOf({ id: "LONG" }, ["1"]));
    expect([(await load("log*")).rows, (await load("log_*")).rows]).toEqual([[["1"]], [["1"]]]);
    await expect(write("x".repeat(64), "create", rowsOf({ id: "LONG" }))).rejects.toThrow("63 bytes");
  });

  it("takes nothing from the host's PG variables or password file", async () => {
    const database = await create();
    const passwords = join(scratchFolder({ pgpass: `*:*:*:*:${server.password}\n` }), "pgpass");
    chmodSync(passwords, 0o600);
    onTestFinished(() => void vi.unstubAllEnvs());
    const host = {
      PGPASSWORD: server.password,
      PGPASSFILE: passwords,
      PGSSLMODE: "verify-full",
      PGTARGETSESSIONATTRS: "standby",
    };
    for (const [name, value] of Object.entries(host)) vi.stubEnv(name, value);
    const { connector } = await databaseHarness(database, {}, { password: undefined });
    await expect(connector.test()).rejects.toThrow("sign-in was refused");
    await (await databaseHarness(database)).connector.test();
  });
});
