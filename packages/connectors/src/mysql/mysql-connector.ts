import type { FieldPacket } from "mysql2";
import type { Connector } from "../connector";
import { databaseConnector } from "../database/database-connector";
import { type Driver, qualified, type StoredColumn } from "../database/driver";
import type { DatabaseAccess } from "../database/server";
import { describeDestination, describeQuery, describeTable, schemas, tables } from "./catalog";
import { download } from "./download";
import { MysqlLink, SQL_MODE } from "./link";
import { columnType, literal, quoteName, quoteText, storedType } from "./types";
import { upload } from "./upload";

/** A cell as a parameter spells it. */
function outputText(cell: Buffer, field: FieldPacket): string {
  const { type, isBits } = storedType(field);
  const { kind } = type;
  if (isBits) return BigInt(`0x0${cell.toString("hex")}`).toString();
  if (kind === "DATETIME" || kind === "TIMESTAMP")
    return cell.toString().replace(" ", "T") + (kind === "TIMESTAMP" ? "Z" : "");
  return cell.toString();
}

/** Long text can be indexed only by its start. */
function keyPart({ name, keyPrefix }: StoredColumn): string {
  return quoteName(name) + (keyPrefix ? `(${keyPrefix})` : "");
}

const driver: Driver<MysqlLink> = {
  flavor: "mysql",
  defaultPort: 3306,
  takesOffsets: false,
  tableOptions: " ENGINE = InnoDB",
  quoteName,
  quoteText,
  literal,
  bytesText: (sql) => `hex(${sql})`,
  columnType,

  connect: (server, { scripts }) => MysqlLink.open(server, scripts),
  async beginReading(link) {
    await link.run("SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
    await link.run("START TRANSACTION WITH CONSISTENT SNAPSHOT");
  },
  async beginWriting(link) {
    // An id of 0 stays 0, and at this level a statement locks the gaps too, which keeps other writers out.
    await link.run(`SET sql_mode = '${SQL_MODE},NO_AUTO_VALUE_ON_ZERO'`);
    await link.run("SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ");
    await link.run("BEGIN");
  },
  tryLock: async (link, name) => (await link.rows(`SELECT GET_LOCK(${quoteText(name)}, 0)`))[0]?.[0] === "1",
  async evict(link, name) {
    const [[holder] = []] = await link.rows(`SELECT IS_USED_LOCK(${quoteText(name)})`);
    if (holder) await link.run(`KILL ${Number(holder)}`);
  },

  defaultSchema: async (link) => (await link.rows("SELECT DATABASE()"))[0]?.[0] ?? undefined,
  schemas,
  tables,
  describeTable,
  describeQuery,
  describeDestination,

  download,
  upload,
  async script(link, sql) {
    // Unlike BEGIN, this still holds after a statement that commits by itself.
    await link.run("SET autocommit = 0");
    const result = (await link.results(sql)).at(-1);
    const outputs = result?.fields.map((field, index) => {
      const cell = result.rows[0]?.[index];
      return [field.name, cell ? outputText(cell, field) : null] as const;
    });
    return Object.fromEntries(outputs ?? []);
  },

  prepareMerge: (staged, keys) => `ALTER TABLE ${staged} ADD KEY (${keys.map(keyPart).join(", ")})`,
  insertInto: (target, columns) => `INSERT INTO ${target} (${columns.join(", ")})`,
  updateFrom: (target, staged, on, columns) =>
    `UPDATE ${target} t JOIN ${staged} s ON ${on} SET ${columns.map((name) => `t.${name} = s.${name}`).join(", ")}`,
  rename: (table, to) => `RENAME TABLE ${qualified(driver, table)} TO ${qualified(driver, to)}`,
};

export async function openMysql(access: DatabaseAccess): Promise<Connector> {
  return databaseConnector(access, driver);
}
