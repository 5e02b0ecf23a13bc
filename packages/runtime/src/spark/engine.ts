import { chmod, mkdtemp, readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { duckdb, type Read, spark, SPARK_SETTINGS, type Statement } from "@sluice/compiler";
import { copyRows, type Session } from "@sluice/connectors";
import { type Column, fail } from "@sluice/language";
import type { Attempt } from "../attempt";
import { messageOf } from "../failure";
import type { Cluster } from "../flow/cluster";
import { counted } from "../recorder";
import { SparkClient } from "./client";
import type { SparkSettings } from "./settings";

/** For its owner and for the shared folder's group, which is how Spark's user gets in. */
const GROUP_ONLY = 0o2770;

/** Files name their columns by place, since the engines differ in which names they take for the same. */
function storedName(_column: unknown, index: number): string {
  return `c${index}`;
}

/** Spark reads a path as a pattern. */
function addressOf(path: string): string {
  return `file:${path.replace(/[\\*?[\]{}]/g, "\\$&")}`;
}

function resultColumns(statement: Exclude<Statement, { kind: "share" }>): readonly Column[] {
  if (statement.kind === "output") return statement.columns;
  return [{ name: "value", type: statement.kind === "assign" ? statement.type : { kind: "STRING" } }];
}

/** Computes on Spark. Rows come and go as Parquet, so that the connectors read and publish as on any run. */
export class SparkCluster implements Cluster {
  readonly dialect = spark;
  #files = 0;

  private constructor(
    private readonly client: SparkClient,
    private readonly session: Session,
    private readonly folder: string,
    private readonly log: (message: string) => void,
  ) {}

  static async open(settings: SparkSettings, session: Session, { record }: Attempt): Promise<SparkCluster> {
    const client = await SparkClient.connect(settings, session.signal);
    try {
      await client.configure(SPARK_SETTINGS);
      const folder = await mkdtemp(resolve(settings.folder ?? session.scratch, "sluice-")).catch(
        (error: unknown) =>
          fail({ code: "no_engine", message: `SLUICE_SPARK_FOLDER cannot be written: ${messageOf(error)}` }),
      );
      await chmod(folder, GROUP_ONLY);
      record.log(`Computing on Spark at ${settings.address}.`);
      return new SparkCluster(client, session, folder, (message) => record.log(message));
    } catch (error) {
      await client.close();
      throw error;
    }
  }

  progress(): number {
    return this.client.progress;
  }

  /** One file, because Spark reads the pieces of one in their order, and several by size. */
  async load({ node, view, columns }: Read): Promise<void> {
    const path = `${this.#newPath()}.parquet`;
    const each = (write: (column: Column, stored: string) => string, otherwise: string): string =>
      columns.map((column, index) => write(column, storedName(column, index))).join(", ") || otherwise;
    const schema = each(({ type }, stored) => `${stored} ${spark.typeSql(type)}`, "one INT");
    const written = each(
      ({ name, type }, stored) => `CAST(${duckdb.quoteName(name)} AS ${duckdb.typeSql(type)}) AS ${stored}`,
      "1 AS one",
    );
    const rows = await copyRows(this.session, `SELECT ${written} FROM ${view}`, path, ["FORMAT parquet"]);
    this.log(`Staged ${counted(rows, "row")} of ${node} for Spark through this worker.`);
    await this.client.run(
      `CREATE OR REPLACE TEMP VIEW ${view}_file (${schema}) USING parquet OPTIONS (path ${spark.quoteText(addressOf(path))})`,
    );
    const named = each(({ name }, stored) => `${stored} AS ${spark.quoteName(name)}`, "one");
    await this.client.createView(view, `SELECT ${named} FROM ${view}_file`);
  }

  async compute(statement: Statement): Promise<Statement | undefined> {
    if (statement.kind === "share") {
      await this.#share(statement.table, statement.sql);
      return undefined;
    }
    const columns = resultColumns(statement);
    const { parts } = await this.#write(statement.sql, columns.map(storedName));
    if (statement.kind === "output")
      this.log(`Taking the rows of ${statement.node} from Spark through this worker.`);
    const list = columns.map(
      (column, index) =>
        `CAST(${storedName(column, index)} AS ${duckdb.typeSql(column.type)}) AS ${duckdb.quoteName(column.name)}`,
    );
    const files = parts.map((path) => duckdb.quoteText(path.replace(/[*?[]/g, "[$&]")));
    const from = `read_parquet([${files.join(", ")}], hive_partitioning = false)`;
    return { ...statement, sql: `SELECT ${list.join(", ")} FROM ${from}` };
  }

  async close(): Promise<void> {
    await this.client.close();
    // A task that is being cancelled may still be writing.
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 }).catch((error: unknown) =>
      this.log(`${this.folder} was left behind: ${messageOf(error)}`),
    );
  }

  /** In files and not in Spark's cache, so that losing an executor cannot give two readers different rows. */
  async #share(table: string, sql: string): Promise<void> {
    const { folder, parts } = await this.#write(sql);
    const order = parts.length > 1 ? " ORDER BY _metadata.file_name, _metadata.row_index" : "";
    await this.client.createView(
      table,
      `SELECT * FROM parquet.${spark.quoteName(addressOf(folder))}${order}`,
    );
  }

  async #write(sql: string, columnNames?: readonly string[]): Promise<{ folder: string; parts: string[] }> {
    const folder = this.#newPath();
    await this.client.write(sql, folder, columnNames);
    const names = await readdir(folder).catch((error: unknown) =>
      fail({
        code: "spark_folder",
        message: `What Spark wrote cannot be read here: ${messageOf(error)}`,
        hint: "SLUICE_SPARK_FOLDER must be the same folder here and on every machine of the cluster.",
      }),
    );
    const parts = names.filter((name) => /^part-.*\.parquet$/.test(name)).sort();
    return { folder, parts: parts.map((name) => join(folder, name)) };
  }

  #newPath(): string {
    return join(this.folder, `rows-${++this.#files}`);
  }
}
