// What one would write by hand for S3: the AWS SDK around one DuckDB statement.
// Usage: node s3.mjs '{"client": …, "bucket": …, "get": [prefixes], "sql": …, "put": prefix, "clear": true}'
// Objects under `get` are fetched into in/, and the files that the statement writes to out/ go under `put`.
import { createReadStream, createWriteStream, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";

const require = createRequire(new URL("../../packages/connectors/package.json", import.meta.url));
const s3 = require("@aws-sdk/client-s3");
const { DuckDBInstance } = require("@duckdb/node-api");

const { client: settings, bucket: Bucket, get = [], sql, put, clear } = JSON.parse(process.argv[2]);
const client = new s3.S3Client({
  ...settings,
  forcePathStyle: true,
  requestChecksumCalculation: "WHEN_REQUIRED",
});

async function keysUnder(Prefix) {
  const keys = [];
  for await (const page of s3.paginateListObjectsV2({ client }, { Bucket, Prefix }))
    keys.push(...(page.Contents ?? []).map(({ Key }) => Key));
  return keys;
}

async function sideBySide(items, work) {
  const queue = items.values();
  const worker = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: 16 }, worker));
}

await sideBySide((await Promise.all(get.map(keysUnder))).flat(), async (Key) => {
  mkdirSync(dirname(join("in", Key)), { recursive: true });
  const { Body } = await client.send(new s3.GetObjectCommand({ Bucket, Key }));
  await pipeline(Body, createWriteStream(join("in", Key)));
});
mkdirSync("out");
await (await (await DuckDBInstance.create()).connect()).run(sql);
if (put) {
  const old = clear ? await keysUnder(put) : [];
  const files = readdirSync("out", { recursive: true }).filter((name) =>
    statSync(join("out", name)).isFile(),
  );
  await sideBySide(files, (name) =>
    client.send(
      new s3.PutObjectCommand({ Bucket, Key: put + name, Body: createReadStream(join("out", name)) }),
    ),
  );
  await sideBySide(old, (Key) => client.send(new s3.DeleteObjectCommand({ Bucket, Key })));
}
for (const folder of ["in", "out"]) rmSync(folder, { recursive: true, force: true });
