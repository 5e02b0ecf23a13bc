import { describeWith, type PostgresServer, startPostgres } from "@sluice/testing";
import { type S3Server, startS3 } from "@sluice/testing/s3";
import { beforeAll, expect, test } from "vitest";
import { crashAndCount } from "./crashes";

describeWith("PostgreSQL", "S3")("kill -9 during incremental appends", () => {
  let postgres: PostgresServer;
  let s3: S3Server;
  beforeAll(async () => {
    postgres = await startPostgres();
    return () => postgres.stop();
  });
  beforeAll(async () => {
    s3 = await startS3();
    return () => s3.stop();
  });

  // `bench/crashes.ts` is the long version.
  test.concurrent.each([
    ["the embedded database", false],
    ["two workers on PostgreSQL", true],
  ])("leaves every row once and nothing staged, with %s", { timeout: 180_000 }, async (_, shared) => {
    const { kills } = await crashAndCount({ moments: 3, seed: "ci", shared, postgres, s3 });
    expect(kills).toEqual({ child: 1, worker: 1, server: 1 });
  });
});
