import { once } from "node:events";
import { connect, createServer } from "node:net";
import { duckdb } from "@sluice/compiler";
import { typeName } from "@sluice/language";
import { parseValue, resolveSql } from "@sluice/parameters";
import { onTestFinished } from "vitest";
import { harness } from "./harness";

/** A harness on a test database. `values` are texts, or pairs of a type and a text. */
export async function databaseHarness(database, asset = {}, connection = {}) {
  const opened = await harness({
    asset: { ...database.asset, ...asset },
    connection: { ...database.connection, ...connection },
  });
  const parts = (sql, values = {}) =>
    resolveSql(
      sql,
      (name) => {
        const [type, text] = Array.isArray(values[name]) ? values[name] : ["STRING", values[name]];
        return parseValue({ name, type }, text, { referenceTime: "2024-01-01T00:00:00Z" });
      },
      database.asset.type === "mysql" ? "mysql" : "standard",
    );

  /** Reads a source into a table as a run does: again, while its types are corrected. */
  async function load(entity, more = {}, { filters = [], sample, only } = {}) {
    const source = await opened.open(entity, more);
    for (;;) {
      const columns = (await source.describe(sample)).filter(({ name }) => only?.includes(name) ?? true);
      try {
        const { sampled } = await source.attach({ node: "op", view: "viewed", columns, filters }, sample);
        await opened.session.run("CREATE OR REPLACE TABLE loaded AS FROM viewed");
        const cells = columns.map(({ name }) => `CAST(${duckdb.quoteName(name)} AS VARCHAR)`);
        return {
          columns,
          sampled,
          sql: "FROM loaded",
          types: Object.fromEntries(columns.map(({ name, type }) => [name, typeName(type)])),
          rows: await opened.session.rows(`SELECT ${cells.join(", ") || "1"} FROM loaded`),
        };
      } catch (error) {
        if (!(await source.reconsider(error))) throw error;
      }
    }
  }

  return {
    ...database,
    ...opened,
    load,
    query: (sql, values, options) => load(undefined, { sql: parts(sql, values) }, options),
    script: (sql, values, signal = new AbortController().signal) =>
      opened.connector.runScript(parts(sql, values), signal),
  };
}

/** Passes connections on to a test server, and cuts one that has sent a text: at once, or instead of the answer. */
export async function unreliableLine(port) {
  const line = { port: "", cut: undefined };
  const relay = createServer((client) => {
    const server = connect(Number(port), "127.0.0.1");
    let losesAnswer = false;
    for (const [from, to] of [
      [client, server],
      [server, client],
    ])
      from.on("error", () => {}).on("close", () => to.destroy());
    server.on("data", (data) => (losesAnswer ? client.destroy() : client.write(data)));
    client.on("data", (data) => {
      const cut = line.cut && data.includes(line.cut.at) ? line.cut : undefined;
      if (cut) line.cut = undefined;
      losesAnswer ||= Boolean(cut?.delivered);
      if (cut && !cut.delivered) client.destroy();
      else server.write(data);
    });
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => void relay.close());
  line.port = String(relay.address().port);
  return line;
}
