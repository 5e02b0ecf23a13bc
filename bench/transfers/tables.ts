import { contest, output, sizes, type Work } from "./contest";

/** A database with its own client, which is the peer. */
export interface Client {
  readonly asset: object;
  readonly connection: object;
  /** The command that runs these statements. */
  readonly run: (...statements: string[]) => string[];
  /** The command that writes a query's rows to peer.csv, with a header. */
  readonly save: (query: string) => string[];
  /** A `SELECT` of the orders. */
  readonly orders: (rows: number) => string;
  /** The statement that loads peer.csv into a table. */
  readonly load: (table: string) => string;
  /** The statements that merge peer.csv into the table `loaded`. */
  readonly merge: readonly string[];
  readonly dateTime: string;
  /** Leaves the server with no work to do in the background. */
  readonly settle: string;
}

const FILTER = ["type: filter, condition: region = $region", "type: shape, rules: [{ keep: [id, amount] }]"];

function worksOf({ run, save, load, merge, settle }: Client, columns: string): Work[] {
  const reading = (name: string, query: string, steps: string[]): Work => ({
    name,
    flow: ["asset: db, entity: orders", ...steps, "asset: files, entity: sluice.csv, mode: replace"],
    peer: save(query),
    digest: (side) => output(["sh", "-c", `tr 'T\\t' ' ,' < ${side}.csv | cksum`]),
  });
  const create = `CREATE TABLE loaded (${columns})`;
  const half = "INSERT INTO loaded SELECT id, region, 0, placed, note FROM orders WHERE id % 2 = 0";
  const writing = (mode: string, existing: readonly string[], peer: readonly string[]): Work => ({
    name: mode,
    flow: [
      "asset: files, entity: peer.csv",
      `asset: db, entity: loaded, mode: ${mode}${mode === "merge" ? ", keys: [id]" : ""}`,
    ],
    peer: run(...peer),
    before: () => output(run("DROP TABLE IF EXISTS loaded", ...existing, settle)),
    digest: () => output(run("SELECT count(*), sum(id), sum(amount), sum(length(note)) FROM loaded")),
  });
  return [
    reading("filtered read", "SELECT id, amount FROM orders WHERE region = 'r3'", FILTER),
    reading("whole read", "SELECT * FROM orders", []),
    writing("create", [], [create, load("loaded")]),
    writing("append", [create], [load("loaded")]),
    writing("replace", [create, half], ["BEGIN", "DELETE FROM loaded", load("loaded"), "COMMIT"]),
    writing("merge", [`CREATE TABLE loaded (${columns}, PRIMARY KEY (id))`, half], merge),
  ];
}

export async function contestTables(client: Client): Promise<void> {
  const { run, save, orders, dateTime, settle } = client;
  const columns = `id bigint, region varchar(9), amount decimal(12,2), placed ${dateTime}, note text`;
  const assets = [
    { kind: "asset", name: "db", host: "127.0.0.1", ...client.asset },
    { kind: "connection", name: "user", asset: "db", ...client.connection },
  ];
  for (const rows of sizes) {
    const fill = [`CREATE TABLE orders (${columns})`, `INSERT INTO orders ${orders(rows)}`];
    await output(run("DROP TABLE IF EXISTS orders", ...fill, settle));
    const works = worksOf(client, columns);
    await contest(assets, rows, works.slice(0, 2));
    await output(save("SELECT * FROM orders"));
    await contest(assets, rows, works.slice(2));
  }
}
