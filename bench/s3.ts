// Times whole `sluice run` commands against a hand-written script (peers/s3.mjs), on a SeaweedFS of its own.
// Usage: tsx bench/s3.ts [ROWS…] [--rounds 2] [--only PATTERN]     Needs GNU time and a built command.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { startS3 } from "../packages/testing/src/s3";
import { duckdb, ROOT } from "./side-by-side/race";
import { contest, folder, output, printHeading, type Side, sizes, type Work } from "./transfers/contest";

const OBJECTS = 1000;
const server = await startS3();
const { endpoint, accessKey, secretKey } = server;
const client = {
  endpoint,
  region: "us-east-1",
  credentials: { accessKeyId: accessKey, secretAccessKey: secretKey },
};
const assets = [
  { kind: "asset", name: "lake", type: "s3", endpoint },
  { kind: "connection", name: "keys", asset: "lake", accessKey, secretKey },
];
const totals = (files: string): string => `SELECT count(*), sum(id) FROM '${files}'`;
const PARTS = "COPY (FROM 'orders.csv') TO 'out' (FORMAT csv, PARTITION_BY shop, APPEND)";
const copy = (query: string): string => `COPY (${query}) TO 'out/orders.csv'`;

async function contestOn(rows: number): Promise<void> {
  const bucket = await server.createBucket();
  const script = (job: object): string[] => [
    process.execPath,
    join(ROOT, "bench/peers/s3.mjs"),
    JSON.stringify({ client, bucket, ...job }),
  ];
  const lake = `asset: lake, schema: ${bucket}`;
  const orders = `SELECT range AS id, range * ${OBJECTS} // ${rows} AS shop, md5(range::text) AS note FROM range(${rows})`;
  await output(duckdb(`COPY (${orders}) TO 'orders.csv'`));
  await output(script({ sql: copy("FROM 'orders.csv'"), put: "large/" }));
  await output(script({ sql: PARTS, put: "small/" }));

  const reading = (name: string, entity: string, prefix: string): Work => ({
    name,
    flow: [`${lake}, entity: "${entity}"`, "asset: files, entity: sluice.parquet, mode: replace"],
    peer: script({ get: [prefix], sql: "COPY (FROM 'in/**/*.csv') TO 'peer.parquet'" }),
    digest: (side) => output(duckdb(totals(`${side}.parquet`))),
  });
  const writing = (name: string, to: string, job: object, existing: object = { sql: "SELECT 1" }): Work => {
    const digest = async (side: Side): Promise<string> => {
      await output(script({ get: ["to/"], sql: `COPY (${totals("in/**/*.csv")}) TO '${side}.txt'` }));
      return output(["cat", `${side}.txt`]);
    };
    const before = async (): Promise<void> => {
      await output(script({ sql: "SELECT 1", put: "to/", clear: true }));
      await output(script({ ...existing, put: "to/" }));
    };
    const flow = ["asset: files, entity: orders.csv", `${lake}, ${to}`] as const;
    return { name, flow, peer: script({ ...job, put: "to/" }), before, digest };
  };
  const [one, parts] = [
    "entity: to/orders.csv, mode:",
    "entity: to/, format: csv, partitionBy: [shop], mode:",
  ];
  const whole = { sql: copy("FROM 'orders.csv'") };
  const both = (rest: string): object => ({
    get: ["to/"],
    sql: copy(`FROM 'in/to/orders.csv' ${rest} UNION ALL FROM 'orders.csv'`),
  });
  await contest(assets, rows, [
    reading("read one object", "large/orders.csv", "large/"),
    reading("read 1,000 objects", "small/", "small/"),
    reading("read 11 of 1,000 folders", "small/shop=42*/*.csv", "small/shop=42"),
    writing("create one object", `${one} create`, whole),
    writing("replace one object", `${one} replace`, whole, whole),
    writing("append to one object", `${one} append`, both(""), whole),
    writing(
      "merge into one object",
      `${one} merge, keys: [id]`,
      both("ANTI JOIN 'orders.csv' new USING (id)"),
      whole,
    ),
    writing("create 1,000 partitions", `${parts} create`, { sql: PARTS }),
    writing("replace 1,000 partitions", `${parts} replace`, { sql: PARTS, clear: true }, { sql: PARTS }),
  ]);
  rmSync(join(folder, "orders.csv"));
}

try {
  printHeading("Script");
  for (const rows of sizes) await contestOn(rows);
} finally {
  await server.stop();
}
