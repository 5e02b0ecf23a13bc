import {
  type Destination,
  type ListedTable,
  qualified,
  type StoredColumn,
  type Table,
} from "../database/driver";
import type { PostgresLink } from "./link";
import { type CatalogType, quoteName, quoteText, storedType } from "./types";

async function objects<T>(link: PostgresLink, query: string): Promise<T[]> {
  return (await link.rows(`SELECT row_to_json(found) FROM (${query}) found`)).map(
    ([json]) => JSON.parse(json!) as T,
  );
}

const oidOf = (table: Table): string => `${quoteText(qualified({ quoteName }, table))}::regclass`;

/** The names of a table's columns with these numbers, in their order. */
function namesSql(table: string, numbers: string): string {
  return `ARRAY(SELECT attname FROM unnest(${numbers}) WITH ORDINALITY k(number, place)
    JOIN pg_attribute ON attrelid = ${table} AND attnum = number ORDER BY place)`;
}

export async function schemas(link: PostgresLink): Promise<string[]> {
  const rows = await link.rows("SELECT nspname FROM pg_namespace WHERE has_schema_privilege(oid, 'USAGE')");
  return rows.map(([name]) => name!);
}

export async function tables(link: PostgresLink, schema: string, start = ""): Promise<ListedTable[]> {
  const rows = await link.rows(`
    SELECT c.relname, c.relkind, (SELECT min(p.relname::text) FROM pg_inherits JOIN pg_class p ON p.oid = inhparent
      WHERE inhrelid = c.oid AND p.relnamespace = c.relnamespace)
    FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE n.nspname = ${quoteText(schema)} AND c.relkind IN ('r', 'p', 'v', 'm', 'f')
      AND lower(left(c.relname, ${start.length}) COLLATE "C") = ${quoteText(start.toLowerCase())}`);
  return rows.map(([name, kind, parent]) => ({
    name: name!,
    isView: kind === "v",
    parent: parent ?? undefined,
  }));
}

/** `columns` gives a place, a name, a type and its modifier for each. Domains are followed to their base types. */
async function describe(link: PostgresLink, columns: string): Promise<StoredColumn[]> {
  const found = await objects<CatalogType & { name: string }>(
    link,
    `WITH RECURSIVE chain(place, name, type, modifier, listed) AS (
      SELECT *, false FROM (${columns}) given
      UNION ALL
      SELECT place, name, CASE typtype WHEN 'd' THEN typbasetype ELSE typelem END,
        greatest(modifier, typtypmod), listed OR typtype <> 'd'
      FROM chain JOIN pg_type ON oid = type WHERE typtype = 'd' OR typinput = 'array_in'::regproc AND NOT listed)
    SELECT name, modifier, listed AS "isArray", typtype = 'e' AS "isEnum",
      CASE WHEN typnamespace = 'pg_catalog'::regnamespace THEN typname END AS "builtIn"
    FROM chain JOIN pg_type ON oid = type
    WHERE typtype <> 'd' AND (typinput <> 'array_in'::regproc OR listed) ORDER BY place`,
  );
  return found.map((column) => ({ name: column.name, ...storedType(column) }));
}

export function describeTable(link: PostgresLink, table: Table): Promise<StoredColumn[]> {
  return describe(
    link,
    `SELECT attnum, attname, atttypid, atttypmod FROM pg_attribute
    WHERE attrelid = ${oidOf(table)} AND attnum > 0 AND NOT attisdropped`,
  );
}

export async function describeQuery(link: PostgresLink, query: string): Promise<StoredColumn[]> {
  // Text that parses both alone and as a subquery is a query, and cannot close the parentheses around it.
  const columns = await link.describe(query);
  await link.describe(`SELECT FROM (${query}\n) q`);
  if (columns.length === 0) return [];
  const rows = columns.map(({ name, type, table, number }, place) => {
    const modifier = `SELECT atttypmod FROM pg_attribute WHERE attrelid = ${table} AND attnum = ${number}`;
    return `(${place}, ${quoteText(name)}, ${type}::oid, coalesce((${modifier}), -1))`;
  });
  return describe(link, `VALUES ${rows.join(", ")}`);
}

const UNFIT: Readonly<Record<string, string>> = {
  v: "a view",
  m: "a materialized view",
  f: "a foreign table",
};

export async function describeDestination(link: PostgresLink, table: Table): Promise<Destination> {
  const oid = oidOf(table);
  const list = (query: string): string => `(SELECT coalesce(json_agg(item), '[]') FROM (${query}) item)`;
  const columns = `
    SELECT attname AS name, attnotnull AS "notNull", attgenerated <> '' AS generated,
      atthasdef OR attidentity <> '' OR typdefault IS NOT NULL AS "hasDefault",
      format_type(atttypid, atttypmod) || CASE WHEN attcollation <> typcollation THEN
        (SELECT format(' COLLATE %s.%I', collnamespace::regnamespace, collname) FROM pg_collation WHERE oid = attcollation)
        ELSE '' END AS definition
    FROM pg_attribute JOIN pg_type ON oid = atttypid
    WHERE attrelid = ${oid} AND attnum > 0 AND NOT attisdropped ORDER BY attnum`;
  const uniques = `
    SELECT relname AS name, ${namesSql("indrelid", "(indkey::int2[])[0:indnkeyatts - 1]")} AS columns
    FROM pg_index JOIN pg_class ON oid = indexrelid
    WHERE indrelid = ${oid} AND indisunique AND indpred IS NULL AND indexprs IS NULL`;
  const constraints = `SELECT conname AS name, ${namesSql("conrelid", "conkey")} AS columns`;
  const checks = `${constraints}, pg_get_expr(conbin, conrelid) AS sql
    FROM pg_constraint WHERE conrelid = ${oid} AND contype = 'c'`;
  const references = `${constraints}, ${namesSql("confrelid", "confkey")} AS "parentColumns",
      json_build_object('schema', nspname, 'name', relname) AS parent
    FROM pg_constraint JOIN pg_class p ON p.oid = confrelid JOIN pg_namespace n ON n.oid = p.relnamespace
    WHERE conrelid = ${oid} AND contype = 'f' AND conparentid = 0 AND NOT p.relrowsecurity`;
  const [found] = await objects<Destination & { kind: string }>(
    link,
    `SELECT relkind AS kind, ${list(columns)} AS columns, ${list(uniques)} AS uniques, ${list(checks)} AS checks,
      ${list(references)} AS "references",
      ARRAY(SELECT DISTINCT conrelid::regclass::text FROM pg_constraint
        WHERE confrelid = ${oid} AND conrelid <> confrelid AND confdeltype IN ('c', 'n', 'd')) AS "cascadesTo",
      relhasrules OR EXISTS (SELECT FROM pg_trigger WHERE tgrelid = ${oid} AND NOT tgisinternal AND tgtype & 2 = 2)
        AS "hasTriggers",
      relhasrules OR relrowsecurity AS "needsInsert"
    FROM pg_class WHERE oid = ${oid}`,
  );
  return { ...found!, unfit: UNFIT[found!.kind] };
}

/** Otherwise the next row that takes its id from a sequence would repeat one. It needs the grants for that. */
export async function advanceCounters(
  link: PostgresLink,
  table: Table,
  columns: readonly string[],
): Promise<void> {
  const name = qualified({ quoteName }, table);
  const counters = await link.rows(`
    SELECT attname, seqrelid::regclass, seqmax FROM pg_attribute
    JOIN pg_depend ON refclassid = 'pg_class'::regclass AND refobjid = attrelid AND refobjsubid = attnum
      AND classid = 'pg_class'::regclass
    JOIN pg_sequence ON seqrelid = objid
    WHERE attrelid = ${oidOf(table)} AND seqincrement > 0 AND atttypid IN ('int2'::regtype, 'int4'::regtype, 'int8'::regtype)
      AND has_column_privilege(attrelid, attnum, 'SELECT') AND has_table_privilege(seqrelid, 'UPDATE')
      AND has_table_privilege(seqrelid, 'SELECT')`);
  for (const [column, sequence, last] of counters) {
    if (!columns.includes(column!)) continue;
    await link.run(`SELECT setval(${quoteText(sequence!)}, top) FROM (SELECT max(${quoteName(column!)}) AS top FROM ${name}) t
      WHERE top <= ${last} AND top >= (SELECT last_value FROM ${sequence})`);
  }
}
