import { join } from "node:path";
import { describeWith, startPostgres, writeFiles } from "@sluice/testing";
import { mariadbDatabase, postgresDatabase } from "@sluice/testing/databases";
import { startMariadb } from "@sluice/testing/mariadb";
import { startS3 } from "@sluice/testing/s3";
import { afterAll, beforeAll, expect, it } from "vitest";
import { projectWith } from "./local-command";

const COPY = `
kind: flow
name: copy
parameters:
  - { name: system, type: ASSET, default: pg }
  - { name: login, type: CONNECTION, default: pg_user }
  - { name: space, type: SCHEMA, default: public }
  - { name: object, type: ENTITY, default: people }
operators:
  - { name: rows, type: source, asset: "\${system}", connection: "\${login}", schema: "\${space}", entity: "\${object}" }
  - { name: out, type: target, input: rows, asset: files, entity: out.csv, mode: replace }`;

const EXPORT_AND_RESTORE = `
kind: flow
name: export
parameters: [{ name: system, type: ASSET, default: pg }, { name: table, default: none }]
operators:
  - { name: rows, type: source, asset: "\${system}", entity: "\${table}" }
  - { name: out, type: target, input: rows, asset: lake, schema: "\${env.bucket}", entity: "\${system}/\${table}.parquet", mode: replace }
---
kind: flow
name: restore
parameters: [{ name: system, type: ASSET, default: pg }, { name: table, default: none }]
operators:
  - { name: rows, type: source, asset: lake, schema: "\${env.bucket}", entity: "\${system}/\${table}.parquet" }
  - { name: out, type: target, input: rows, asset: "\${system}", entity: "\${table}", mode: replace }`;

const INCREMENTAL = `
kind: flow
name: load_tenant
parameters:
  - { name: tenant, type: SCHEMA, default: acme }
  - { name: seen, type: TIMESTAMP, default: 2000-01-01T00:00:00Z, inOut: max, per: [tenant], lookback: 1 hour }
operators:
  - { name: orders, type: source, asset: pg, schema: "\${tenant}", entity: orders }
  - { name: changed, type: filter, input: orders, condition: updated > $seen }
  - { name: noted, type: assign, input: changed, parameter: seen, expression: updated }
  - { name: named, type: expression, input: noted, columns: [{ name: tenant, expression: "'\${tenant}'" }] }
  - { name: out, type: target, input: named, asset: maria, entity: all_orders, mode: merge, keys: [tenant, id] }`;

const TENANTS = `
{ kind: dataset, name: tenants, asset: pg, sql: "SELECT nspname AS name FROM pg_namespace WHERE nspname LIKE 'tenant%'" }
---
kind: flow
name: new_orders
parameters:
  - { name: Tenant, type: SCHEMA, default: tenant1 }
  - { name: Src_Table, type: ENTITY, default: none }
  - { name: Seen, type: DATE, default: 2000-01-01, inOut: max, per: [Tenant] }
operators:
  - { name: orders, type: source, asset: pg, schema: "\${Tenant}", entity: "\${Src_Table}" }
  - { name: fresh, type: filter, input: orders, condition: day > $Seen }
  - { name: noted, type: assign, input: fresh, parameter: Seen, expression: day }
  - { name: out, type: target, input: noted, asset: lake, schema: "\${env.bucket}", entity: "\${Tenant}/", format: csv, mode: append }
---
{ kind: task, name: load, type: flow, flow: new_orders, parameterFile: { asset: files, name: sales.param } }
---
{ kind: plan, name: nightly, steps: [{ name: all, task: load, forEach: { Tenant: { dataset: tenants, column: name } } }] }
---
{ kind: schedule, name: every_night, run: nightly, cron: 30 2 * * * }
---
{ kind: task, name: collect, type: load, from: { asset: lake, schema: "\${env.bucket}", entity: "*/*.csv" }, to: { asset: files, entity: all.csv, mode: replace } }`;

describeWith(
  "PostgreSQL",
  "MariaDB",
  "S3",
)("databases on the command line", () => {
  let postgres, mariadb, s3;
  beforeAll(async () => {
    [s3, postgres, mariadb] = await Promise.all([startS3(), startPostgres(), startMariadb()]);
    process.env.SLUICE_SECRET_PASSWORD = postgres.password;
  });
  afterAll(() => Promise.all([postgres?.stop(), mariadb?.stop(), s3?.stop()]));

  async function systemsWith(documents, files = {}) {
    const [pg, maria] = [await postgresDatabase(postgres), await mariadbDatabase(mariadb)];
    const signIn = { kind: "connection", user: "sluice", password: "${env.PASSWORD}" };
    const { endpoint, accessKey, secretKey } = s3;
    const assets = [
      { kind: "environment", values: { bucket: await s3.createBucket() }, secrets: ["PASSWORD"] },
      { kind: "asset", name: "files", type: "folder", path: "." },
      { kind: "asset", name: "lake", type: "s3", endpoint },
      { kind: "connection", name: "lake_user", asset: "lake", accessKey, secretKey },
      { ...pg.asset, name: "pg" },
      { ...signIn, name: "pg_user", asset: "pg" },
      { ...maria.asset, name: "maria" },
      { ...signIn, name: "maria_user", asset: "maria" },
    ];
    const yaml = assets.map((document) => JSON.stringify(document)).join("\n---\n");
    const project = projectWith({ "assets.yaml": yaml, "work.yaml": documents, ...files });
    const run = (status, name, values = {}) =>
      project.sluice(
        status,
        "run",
        name,
        ...Object.entries(values).flatMap((pair) => ["--set", pair.join("=")]),
      );
    return { ...project, run, pg, maria };
  }

  it("exports any table to Parquet on S3, and loads it back unchanged", async () => {
    const { run, pg, maria } = await systemsWith(EXPORT_AND_RESTORE);
    await pg.sql(`CREATE TABLE things (id bigint PRIMARY KEY, n numeric, u uuid, j jsonb, tags text[], raw bytea, day date,
        at timestamptz, clock time, ratio real, note text);
      INSERT INTO things VALUES (9007199254740993, 123456789012345678901234567.125, gen_random_uuid(), '{"a": 1.10}',
        '{"a,b",NULL,""}', '\\x00ff', 'infinity', '2024-03-31 02:30:00.000001+02', '10:00:00.5', 0.1, '');
      INSERT INTO things (id, at) VALUES (1, '-infinity')`);
    await maria.sql(`CREATE TABLE things (id bigint unsigned PRIMARY KEY, n decimal(60,25), flag boolean, j json, raw blob,
        day date, at timestamp(6) NULL, ratio float, size enum('s', 'm'), note text);
      INSERT INTO things VALUES (18446744073709551615, ${"9".repeat(35)}.5, true, '{"a": 1.10}', X'00ff', '0000-00-00',
        '2024-03-31 02:30:00.000001', 1.2345678, 'm', '');
      INSERT INTO things (id, day) VALUES (1, '2024-02-29')`);
    for (const [system, { sql, tables }] of Object.entries({ pg, maria })) {
      const before = await sql("SELECT * FROM things ORDER BY id");
      await run(0, "export", { system, table: "things" });
      await sql("UPDATE things SET note = 'changed', n = 0; INSERT INTO things (id) VALUES (2)");
      await run(0, "restore", { system, table: "things" });
      expect([await sql("SELECT * FROM things ORDER BY id"), await tables()]).toEqual([before, ["things"]]);
    }
  });

  it("loads tenant schemas into S3 from a parameter file, each row once, and explains a stale line", async () => {
    const sound = "[Global]\r\n$$Src_Table=orders\r\n";
    const { sluice, pg, lines, directory } = await systemsWith(TENANTS, { "sales.param": sound });
    const tenants = Array.from({ length: 6 }, (_, index) => `tenant${index}`);
    const inEach = (sql) => pg.sql(tenants.map((tenant) => sql.replaceAll("@", tenant)).join(";"));
    await inEach("CREATE SCHEMA @; CREATE TABLE @.orders AS SELECT '@a' AS id, date '2024-03-01' AS day");
    await sluice(0, "run", "nightly");
    await inEach("INSERT INTO @.orders VALUES ('@b', '2024-03-02')");
    expect((await sluice(0, "run", "nightly")).said).toContain("and wrote 6 rows");
    await sluice(0, "run", "collect");
    expect(lines("all.csv").slice(1).toSorted()).toEqual(
      tenants.flatMap((each) => [`${each}a,2024-03-01`, `${each}b,2024-03-02`]),
    );
    expect((await sluice(0, "explain", "nightly")).out).toMatch(
      /all.Seen +\(pending\) +saved: one for each Tenant/,
    );

    writeFiles(directory, { "sales.param": `${sound}[Sales.WF:nightly]\r\n$$Seen=12/31/2030\r\n` });
    const stale = "sales.param, line 4 under [Sales.WF:nightly]";
    expect((await sluice(0, "explain", "every_night")).said).toContain(`Seen is set by ${stale}`);
    await sluice(0, "run", "nightly");
    const { out, said } = await sluice(0, "runs", "show", "last");
    expect(out).toContain(`file: ${stale}  2024-03-02 (saved)`);
    expect(said).toContain("and 5 other runs: Seen is set by");
    const [, id] = /Tenant=tenant3\) +succeeded +0 +(\S+)/.exec(out)!;
    expect((await sluice(0, "runs", "show", id!)).out).toMatch(/^Tenant +tenant3 +plan/m);
  });

  it("loads three tenants' rows exactly once while ties, late rows and changes arrive", async () => {
    const project = await systemsWith(INCREMENTAL);
    const { pg, maria } = project;
    const tenants = ["acme", "bolt", "cog"];
    for (const tenant of tenants)
      await pg.sql(
        `CREATE SCHEMA ${tenant}; CREATE TABLE ${tenant}.orders (id serial, amount numeric(9,2), updated timestamptz)`,
      );
    // Each tenant's clock is a day behind the one before, so a shared saved value would skip rows.
    const arrive = async (...times) => {
      for (const [index, tenant] of tenants.entries()) {
        const rows = times.map((time) => `(1.5, '2024-03-0${5 - index} ${time}Z')`);
        await pg.sql(`INSERT INTO ${tenant}.orders (amount, updated) VALUES ${rows.join(", ")}`);
      }
    };
    const load = () => project.sluice(0, "run", "load_tenant", "--each", `tenant=${tenants.join(",")}`);

    await arrive("06:00", "10:00:00.000001");
    const loading = load();
    await arrive("10:00:00.000001", "09:30");
    await loading;
    await arrive("10:00:00.000001", "09:15", "12:00");
    await pg.sql("UPDATE bolt.orders SET amount = 99, updated = '2024-03-04 12:00Z' WHERE id = 1");
    await load();
    await arrive("11:30", "12:00");
    const { said } = await load();

    const all = tenants
      .map((tenant) => `SELECT '${tenant}', id, amount FROM ${tenant}.orders`)
      .join(" UNION ALL ");
    const loaded = await maria.sql("SELECT tenant, id, amount FROM all_orders ORDER BY 1, 2");
    expect(loaded).toHaveLength(27);
    expect(loaded).toEqual(await pg.sql(`${all} ORDER BY 1, 2`));
    expect(said).toMatch(/\b3 rows/);
  });

  it("switches asset, connection, schema and entity to other types of system", async () => {
    const { run, lines, pg, maria } = await systemsWith(COPY, { "in/a.csv": "id,name\n3,file\n" });
    await pg.sql("CREATE TABLE people AS SELECT 1 AS id, 'pg' AS name");
    await maria.sql("CREATE TABLE staff AS SELECT 2 AS id, 'maria' AS name");
    const inMaria = { system: "maria", login: "maria_user", space: maria.asset.database };
    for (const [values, row] of [
      [{}, "1,pg"],
      [{ ...inMaria, object: "staff" }, "2,maria"],
      [{ ...inMaria, object: "sql: SELECT id * 2 AS id, `name` FROM staff" }, "4,maria"],
      [{ system: "files", login: "files", space: "in", object: "*.csv" }, "3,file"],
    ]) {
      await run(0, "copy", values);
      expect(lines("out.csv")).toEqual(["id,name", row]);
    }
    expect((await run(2, "copy", { system: "maria" })).said).toContain("pg_user");
    expect((await run(1, "copy", { object: "peple" })).said).toMatch(/peple.*asset pg[^]*people/);
  });

  it("loads every matching table into another system, and passes a SQL task's outputs on", async () => {
    const { run, pg, maria } = await systemsWith(`
kind: task
name: move
type: load
from: { asset: maria, entity: "sales_*" }
to: { asset: pg, mode: replace }
rules: [{ match: "tmp_*", exclude: true }]
---
kind: task
name: measure
type: sql
connection: pg_user
sql: SELECT sum(amount) AS total, max(sold) AS latest FROM sales_eu
---
kind: task
name: record
type: sql
connection: maria_user
parameters: [{ name: total, type: DECIMAL, default: 0 }, { name: latest, type: DATETIME, default: 2000-01-01T00:00:00 }]
sql: INSERT INTO audit VALUES (\${total}, \${latest})
---
kind: plan
name: nightly
steps:
  - { name: move, task: move }
  - { name: measure, task: measure, after: [move] }
  - { name: record, task: record, after: [measure], overrides: { total: "\${steps.measure.total}", latest: "\${steps.measure.latest}" } }`);
    await maria.sql(`CREATE TABLE sales_eu (amount decimal(9,2), sold datetime, tmp_x int); CREATE TABLE sales_us (city text);
      INSERT INTO sales_eu VALUES (0.1, '2024-01-01 10:00:00', 1), (0.2, NULL, 2); CREATE TABLE audit (total decimal(9,2), latest datetime)`);
    await run(0, "nightly");
    expect(await pg.tables()).toEqual(["sales_eu", "sales_us"]);
    expect((await pg.sql("TABLE sales_eu"))[0]).toEqual(["0.10", "2024-01-01 10:00:00"]);
    expect(await maria.sql("SELECT * FROM audit")).toEqual([["0.30", "2024-01-01 10:00:00"]]);
  });

  it.each(["pg and maria", "pg"])(
    "appends each row once to %s and leaves no staged table, wherever a run is killed",
    async (to) => {
      const assets = to.split(" and ");
      const { start, run, pg, maria } = await systemsWith(`
kind: flow
name: feed
parameters: [{ name: seen, type: LONG, default: 0, inOut: max }]
operators:
  - { name: events, type: source, asset: pg, sql: "SELECT id FROM events WHERE id > \${seen}" }
  - { name: noted, type: assign, input: events, parameter: seen, expression: id }
${assets.map((name) => `  - { name: ${name}, type: target, input: noted, asset: ${name}, entity: copy, mode: append }`).join("\n")}`);
      await pg.sql("CREATE TABLE events (id serial); CREATE TABLE copy (id int)");
      const NODE_OPTIONS = `--import ${join(import.meta.dirname, "kill-after-rename.js")}`;
      let kills = 0;
      for (; ; kills++) {
        await pg.sql("INSERT INTO events DEFAULT VALUES");
        const { signal } = await start(["run", "feed"], { NODE_OPTIONS, KILL_AFTER_RENAME: `${kills + 1}` })
          .ended;
        if (!signal) break;
      }
      await run(0, "feed");
      const events = await pg.sql("SELECT id FROM events ORDER BY id");
      expect(kills).toBeGreaterThan(2);
      for (const { sql, tables } of [pg, maria].slice(0, assets.length)) {
        expect(await sql("SELECT id FROM copy ORDER BY id")).toEqual(events);
        expect((await tables()).filter((name) => name !== "events")).toEqual(["copy"]);
      }
    },
  );

  it("refuses to append a table to itself under another spelling", async () => {
    const { run, pg } = await systemsWith(`
kind: task
name: again
type: load
from: { asset: pg, entity: public.PEOPLE }
to: { asset: pg, entity: people, mode: append }`);
    await pg.sql("CREATE TABLE people AS SELECT 1 AS id");
    expect((await run(2, "again")).said).toContain("add its earlier rows again");
  });

  it("shows no secret when the sign-in is refused", async () => {
    const { start } = await systemsWith(COPY);
    const { status, said } = await start(["run", "copy"], { SLUICE_SECRET_PASSWORD: "s3cr/et" }).ended;
    expect([status, said]).toEqual([1, expect.stringContaining("asset pg: the sign-in was refused")]);
    expect(said).not.toContain("s3cr");
  });
});
