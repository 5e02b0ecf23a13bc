import type { Session } from "../connector";
import { qualified, type Upload } from "../database/driver";
import { sendRows } from "../database/write/send-rows";
import type { MysqlLink } from "./link";
import { quoteName } from "./types";

const NEWLINE = 10;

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
