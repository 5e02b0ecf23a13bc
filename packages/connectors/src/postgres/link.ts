import { Stream } from "node:stream";
import { finished } from "node:stream/promises";
import postgres from "postgres";
import type { Cell, Link } from "../database/driver";
import { DatabaseFault, type FaultKind, networkFault } from "../database/faults";
import { CONNECT_SECONDS, type Server } from "../database/server";

/** Whatever the server or the role is set to, values are spelt in one way, and a scan starts at the first row. */
const SETTINGS = `
  SET TimeZone = 'UTC'; SET DateStyle = 'ISO'; SET IntervalStyle = 'postgres'; SET extra_float_digits = 3;
  SET bytea_output = 'hex'; SET standard_conforming_strings = on; SET client_encoding = 'UTF8';
  SET synchronize_seqscans = off`;
/** Lets the server notice in mid-statement that its client was killed. Not every version and system can. */
const WATCH_CLIENT = "SET client_connection_check_interval = 1000";

function kindOf(code: string): FaultKind {
  if (code.startsWith("28")) return "sign_in";
  if (code.startsWith("08") || code.startsWith("57P")) return "lost";
  return code === "42501" ? "denied" : "refused";
}

function faultOf(error: unknown): DatabaseFault {
  const answer = [error, (error as Error).cause].find((each) => each instanceof postgres.PostgresError);
  if (!answer) return networkFault(error);
  const column = /^COPY .*?, line \d+, column (.*?):/.exec(answer.where ?? "")?.[1];
  const more = [column && `in the column ${column}`, answer.detail?.replace(/\.$/, "")].filter(Boolean);
  const message = answer.message + (more.length > 0 ? ` (${more.join("; ")})` : "");
  return new DatabaseFault(kindOf(answer.code), message.slice(0, 1000), answer.hint);
}

function clientFor({ host, port, database, user, password, tls }: Server): postgres.Sql {
  // The client fills every option that it lacks from PG* variables, which are the host's and not the asset's.
  const { env } = process;
  process.env = Object.create(null) as typeof env;
  try {
    return postgres({
      host: host.includes(":") ? `[${host}]` : host,
      port,
      database,
      user,
      // A function, because an empty text would send the client to ~/.pgpass.
      password: () => password,
      ssl: tls ?? false,
      max: 1,
      max_lifetime: null,
      connect_timeout: CONNECT_SECONDS,
      fetch_types: false,
      connection: { application_name: "sluice" },
      onnotice: () => {},
    });
  } finally {
    process.env = env;
  }
}

export interface Result {
  readonly columns: readonly postgres.Column<string>[];
  readonly rows: Cell[][];
  readonly count: number;
}

type RawResult = (Buffer | null)[][] & { columns?: Result["columns"] | null; count: number | null };

export class PostgresLink implements Link {
  readonly #client: postgres.Sql;
  /** Reserved, so that a lost connection is never replaced by one that is outside the transaction. */
  readonly #sql: postgres.ReservedSql;

  private constructor(client: postgres.Sql, sql: postgres.ReservedSql) {
    this.#client = client;
    this.#sql = sql;
  }

  static async open(server: Server): Promise<PostgresLink> {
    const client = clientFor(server);
    try {
      const sql = await client.reserve();
      await Promise.all([sql.unsafe(SETTINGS), sql.unsafe(WATCH_CLIENT).catch(() => {})]);
      return new PostgresLink(client, sql);
    } catch (error) {
      await client.end({ timeout: 0 });
      throw faultOf(error);
    }
  }

  /** One result for each statement that gives rows. */
  async results(sql: string): Promise<Result[]> {
    const answer = (await this.#asking(() => this.#sql.unsafe(sql).raw())) as unknown as RawResult;
    if (answer instanceof Stream) {
      answer.on("error", () => {});
      throw new DatabaseFault(
        "refused",
        "COPY has no STDIN or STDOUT here",
        "Move rows with a flow or a load task.",
      );
    }
    return ("count" in answer ? [answer] : (answer as RawResult[])).map((result) => ({
      columns: result.columns ?? [],
      rows: Array.from(result, (row) => row.map((cell) => cell?.toString() ?? null)),
      count: result.count ?? 0,
    }));
  }

  async rows(sql: string): Promise<Cell[][]> {
    return (await this.results(sql)).at(-1)!.rows;
  }

  async run(sql: string): Promise<number> {
    return (await this.results(sql)).at(-1)!.count;
  }

  /** Parses exactly one statement, without running it. */
  async describe(sql: string): Promise<Result["columns"]> {
    return (await this.#asking(() => this.#sql.unsafe(sql, [], { simple: false }).describe())).columns;
  }

  async copyOut(sql: string, take: (line: Buffer) => void): Promise<void> {
    const lines = await this.#asking(() => this.#sql.unsafe(sql).readable());
    let own: unknown;
    lines.on("data", (line: Buffer) => {
      try {
        if (!own) take(line);
      } catch (error) {
        lines.destroy((own = error) as Error);
      }
    });
    await finished(lines).catch((error: unknown) => Promise.reject(own ?? faultOf(error)));
    // The last row comes before the server's verdict. After a bad one, the transaction refuses this.
    await this.run("SELECT 1");
  }

  /** Is done with each chunk before it takes the next. */
  copyIn(sql: string, chunks: AsyncIterable<Buffer>): Promise<void> {
    return this.#asking(async () => {
      const stream = await this.#sql.unsafe(sql).writable();
      const send = async (): Promise<void> => {
        for await (const chunk of chunks) if (await new Promise((done) => stream.write(chunk, done))) return;
        stream.end();
      };
      await Promise.all([finished(stream), send()]);
    });
  }

  async reset(): Promise<void> {
    // Whatever a transaction sets ends with it.
    await this.run("ROLLBACK; SELECT pg_advisory_unlock_all()");
  }

  async cancel(): Promise<void> {
    const cancelling = this.#sql.cancel().catch(() => {});
    await Promise.race([cancelling, new Promise((done) => setTimeout(done, 1000).unref())]);
    await this.close();
  }

  close(): Promise<void> {
    return this.#client.end({ timeout: 0 });
  }

  async #asking<T>(work: () => PromiseLike<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      throw faultOf(error);
    }
  }
}
