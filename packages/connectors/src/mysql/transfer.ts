import { scanSql } from "@sluice/language";
import type { Session } from "../connector";
import { qualified, type Selection, selectSql, type StoredColumn, type Upload } from "../database/driver";
import { sendRows } from "../database/write/send-rows";
import type { MysqlLink } from "./link";
import { quoteName } from "./types";

const LONGEST_NAME = 64;
const NEWLINE = 10;
const ESCAPED = /[\\\t\n\r]/g;
const ESCAPES: Readonly<Record<string, string>> = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" };

function cellText(cell: unknown, { type }: StoredColumn): string {
  if (cell === null) return "\\N";
  if (typeof cell === "number") return String(cell);
  if (typeof cell === "string")
    return type.kind === "STRING" ? cell.replace(ESCAPED, (each) => ESCAPES[each]!) : cell;
  const hex = (cell as Buffer).toString("hex");
  // The other bytes are those of a BIT.
  return type.kind === "BINARY" ? `\\\\x${hex}` : BigInt(`0x0${hex}`).toString();
}

/** As a subquery, a query would lose its order, and a column that is named after its expression might lose its name. */
function isWorthWrapping(query: string, { all, wanted, where }: Selection): boolean {
  const code = scanSql(query, "mysql").map(({ kind, text }) => (kind === "code" ? text : " "));
  return (
    (where.length > 0 || wanted.length < all.length) &&
    !/\bORDER\s+BY\b/i.test(code.join("")) &&
    all.every(({ name }) => name.length > 0 && name.length <= LONGEST_NAME && name === name.trim())
  );
}

export async function download(
  link: MysqlLink,
  selection: Selection,
  take: (line: string) => void,
): Promise<void> {
  const { from, all, wanted, limit } = selection;
  const columns = wanted.map((position) => all[position]!);
  const takeCells = (places: readonly number[]) => (row: unknown[]) => {
    let line = "0";
    for (let index = 0; index < places.length; index++)
      line += `\t${cellText(row[places[index]!], columns[index]!)}`;
    take(`${line}\n`);
  };
  if ("query" in from && !isWorthWrapping(from.query, selection)) {
    if (limit !== undefined) await link.run(`SET sql_select_limit = ${limit}`);
    return link.stream(from.query, takeCells(wanted));
  }
  const relation = "query" in from ? `(${from.query}\n) q` : qualified({ quoteName }, from);
  const sql = selectSql(
    selection,
    relation,
    all.map(({ name }) => quoteName(name)),
  );
  return link.stream(sql, takeCells(wanted.map((_, index) => index + 1)));
}

/** DuckDB SQL for a value as a literal on one line. */
function literalSql({ cell, type, bareNumber }: Upload["columns"][number]): string {
  if (type.kind === "BINARY") return `'X''' || ${cell} || ''''`;
  const escapes = [
    ["'\\'", "\\\\"],
    ["''''", "\\''"],
    ["chr(10)", "\\n"],
    ["chr(13)", "\\r"],
    ["chr(0)", "\\0"],
  ];
  const escaped = escapes.reduce((sql, [from, to]) => `replace(${sql}, ${from}, '${to}')`, cell);
  return bareNumber ? `'CAST(''' || ${escaped} || ''' AS UNSIGNED)'` : `'''' || ${escaped} || ''''`;
}

/** By `INSERT`, because `LOAD DATA LOCAL` lets the server ask for files and turns errors into warnings. */
export function upload(link: MysqlLink, { table, columns, from }: Upload, session: Session): Promise<number> {
  const tuple = `concat('(', ${columns.map((column) => `coalesce(${literalSql(column)}, 'NULL')`).join(", ',', ")}, '),')`;
  const into = `${qualified({ quoteName }, table)} (${columns.map(({ name }) => quoteName(name)).join(", ")})`;
  return sendRows(session, `SELECT ${tuple} FROM ${from}`, ["QUOTE ''", "ESCAPE ''"], async (chunks) => {
    let pending: Buffer[] = [];
    for await (const chunk of chunks) {
      const end = chunk.lastIndexOf(NEWLINE) + 1;
      if (end > 0) {
        const tuples = Buffer.concat([...pending, chunk.subarray(0, end)]).toString();
        await link.insert(`INSERT INTO ${into} VALUES ${tuples.slice(0, -",\n".length)}`);
        pending = [];
      }
      pending.push(Buffer.from(chunk.subarray(end)));
    }
  });
}
