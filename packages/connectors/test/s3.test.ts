import { PutObjectCommand } from "@aws-sdk/client-s3";
import { describeWith } from "@sluice/testing";
import { startS3 } from "@sluice/testing/s3";
import { afterAll, beforeAll, expect, it } from "vitest";
import { connectorContract } from "./contract";
import { harness, rowsOf } from "./harness";

describeWith("S3")("S3", () => {
  let server;
  beforeAll(async () => void (server = await startS3()));
  afterAll(() => server?.stop());

  async function bucketWith(
    objects = {},
    connection = { accessKey: server.accessKey, secretKey: server.secretKey },
  ) {
    const schema = await server.createBucket(objects);
    const asset = { kind: "asset", name: "lake", type: "s3", endpoint: server.endpoint };
    const put = (Key, Body) => server.client.send(new PutObjectCommand({ Bucket: schema, Key, Body }));
    return { ...(await harness({ asset, connection, schema })), schema, put };
  }
  const one = rowsOf({ id: "LONG" }, ["1"]);

  connectorContract(bucketWith, ".parquet");

  it("pages through a long listing", async () => {
    const objects = Array.from({ length: 1005 }, (_, index) => [`d/${1000 + index}.csv`, `id\n${index}\n`]);
    const { open, connector, schema } = await bucketWith(Object.fromEntries(objects));
    expect((await open("d/*.csv")).entries).toHaveLength(1005);
    const page = await connector.browse({ schema, folder: "d/", after: "1999.csv" });
    expect([page.entries.length, page.more]).toEqual([5, false]);
    expect((await connector.browse({})).entries).toContainEqual({ name: schema, kind: "schema" });
  });

  it("uploads a large object in parts, and an empty one", async () => {
    const { write, open, session, read } = await bucketWith();
    const columns = [{ name: "text", type: { kind: "STRING" } }];
    await write("big.csv", "create", {
      columns,
      sql: "SELECT repeat('x', 1000) || range AS text FROM range(20000)",
    });
    await (await open("big.csv")).attach({ node: "op", view: "big", columns, filters: [] });
    expect(await session.rows("SELECT count(DISTINCT text) FROM big")).toEqual([["20000"]]);
    await write("none.jsonl", "create", rowsOf({ id: "LONG" }));
    await write("none.jsonl", "append", one);
    expect(await read("none.jsonl")).toEqual([["1"]]);
  });

  it("replaces only the partitions that it has rows for", async () => {
    const { write, read } = await bucketWith();
    const replace = (...rows) =>
      write("p/", "replace", rowsOf({ id: "LONG", k: "STRING" }, ...rows), {
        format: "csv",
        partitionBy: ["k"],
      });
    await replace(["1", "a b"], ["2", "c"]);
    await replace(["3", "c"]);
    expect(await read("p/")).toEqual([
      ["1", "a b"],
      ["3", "c"],
    ]);
  });

  it("notices an object that changes under it", async () => {
    const { open, stage, put, connector, read } = await bucketWith({ "a.csv": "id\n0\n" });
    const [source, receipt] = [await open("a.csv"), await stage("a.csv", "append", one)];
    await put("a.csv", "id\n7\n");
    await expect(source.describe()).rejects.toThrow("a.csv changed");
    await expect(connector.publish(receipt)).rejects.toThrow("Something else wrote");
    expect(await read("a.csv")).toEqual([["7"]]);
  });

  it.each([{ accessKey: "test-access", secretKey: "wrong" }, {}])(
    "names the asset when access is refused",
    async (connection) => {
      const { open } = await bucketWith({}, connection);
      await expect(open("*.csv")).rejects.toThrow("in the asset lake: access was refused");
    },
  );
});
