import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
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

export async function folderWith(files = {}, confinement = {}) {
  const root = scratchFolder(files);
  const asset = { kind: "asset", name: "files", type: "folder", path: "." };
  const connector = await connect({ asset }, { baseDirectory: root, ...confinement });
  const session = await openSession({ directory: scratchFolder(), signal: new AbortController().signal });
  onTestFinished(() => session.close());
  const place = { asset, operator: "op", at: {} };
  const stage = (entity, mode, rows, more = {}) =>
    connector.stage(
      { ...place, entity, mode, keys: [], partitionBy: [], ...more },
      rows,
      session,
      crypto.randomUUID(),
    );
  const open = (entity, lookup?) =>
    connector.open(
      {
        ...place,
        entity: resolveNamePattern(entity, lookup),
        capture: [],
        columns: [],
        read: {},
        allowEmpty: false,
      },
      session,
    );
  return {
    root,
    connector,
    stage,
    open,
    text: (name) => readFileSync(join(root, name), "utf8"),
    names: () =>
      readdirSync(root, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(root, join(entry.parentPath, entry.name)).replace(/part-[\w-]+/, "part"))
        .toSorted(),
    async write(...args) {
      const receipt = JSON.parse(JSON.stringify(await stage(...args)));
      await connector.publish(receipt);
      await connector.discard(receipt);
      return receipt.rows;
    },
    read: async (entity) => {
      const source = await open(entity);
      const columns = await source.describe();
      await source.attach({ node: "op", view: "read_back", columns, filters: [] });
      return session.rows(
        `SELECT ${columns.map(({ name }) => `CAST(${duckdb.quoteName(name)} AS VARCHAR)`).join(", ")} FROM read_back`,
      );
    },
  };
}
