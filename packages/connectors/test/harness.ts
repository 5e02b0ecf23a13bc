import { duckdb } from "@sluice/compiler";
import { parseType } from "@sluice/language";
import { resolveNamePattern } from "@sluice/parameters";
import { scratchFolder } from "@sluice/testing";
import { onTestFinished } from "vitest";
import { connect, openSession } from "../src";

/** Rows from `{ name: "TYPE" }` and lists of texts. */
export function rowsOf(types, ...rows) {
  const columns = Object.entries(types).map(([name, type]) => ({
    name,
    type: typeof type === "string" ? parseType(type) : type,
  }));
  const tuple = (row) =>
    `(${columns.map(({ type }, index) => duckdb.literal(type, row[index] ?? null)).join(", ")})`;
  const names = columns.map(({ name }) => duckdb.quoteName(name)).join(", ");
  const values = (rows.length > 0 ? rows : [[]]).map(tuple).join(", ");
  return { columns, sql: `SELECT * FROM (VALUES ${values}) AS given(${names}) LIMIT ${rows.length}` };
}

/** An open connector, with short ways to write and read through it. `place` is an access and a schema. */
export async function harness(place, confinement = { baseDirectory: "." }) {
  const reconnect = async () => {
    const opened = await connect(place, confinement);
    onTestFinished(() => opened.close());
    return opened;
  };
  const connector = await reconnect();
  const session = await openSession({ directory: scratchFolder(), signal: new AbortController().signal });
  onTestFinished(() => session.close());
  const located = { ...place, operator: "op", at: {} };
  const stage = async (entity, mode, rows, { soleOf, ...more } = {}) => {
    const target = { ...located, entity, mode, keys: [], partitionBy: [], ...more };
    return JSON.parse(
      JSON.stringify(await connector.stage(target, rows, session, crypto.randomUUID(), soleOf)),
    );
  };
  const open = (entity, more = {}) =>
    connector.open(
      {
        ...located,
        entity: entity && resolveNamePattern(entity, undefined),
        capture: [],
        columns: [],
        read: {},
        allowEmpty: false,
        ...more,
      },
      session,
    );
  const write = async (...args) => {
    const receipt = await stage(...args);
    await connector.publish(receipt);
    await connector.discard(receipt);
    return receipt.rows;
  };
  const read = async (...args) => {
    const source = await open(...args);
    const columns = await source.describe();
    await source.attach({ node: "op", view: "read_back", columns, filters: [] });
    return session.rows(
      `SELECT ${columns.map(({ name }) => `CAST(${duckdb.quoteName(name)} AS VARCHAR)`).join(", ")} FROM read_back`,
    );
  };
  return { connector, reconnect, session, stage, open, write, read };
}
