import { describeWith } from "@sluice/testing";
import { startSpark } from "@sluice/testing/spark";
import { beforeAll, vi } from "vitest";
import { runCorpus } from "../corpus/run-corpus";
import { testConnection } from "./connection";
import { compareExpressions } from "./expressions";
import { testReading } from "./reading";
import { testS3 } from "./s3";
import { testServer } from "./server";
import { testValues } from "./values";
import { testWriting } from "./writing";

// One file, since Spark takes long to start and to warm up.
describeWith("Spark")("on a real Spark", () => {
  beforeAll(async () => {
    if (process.env.TEST_SPARK_URL) return void vi.stubEnv("SLUICE_SPARK_URL", process.env.TEST_SPARK_URL);
    const server = await startSpark({ "spark.connect.authenticate.token": "test-token" });
    vi.stubEnv("SLUICE_SPARK_URL", `${server.url}/;token=test-token`);
    return () => server.stop();
  });

  runCorpus({
    name: "spark",
    keepsFileOrder: true,
    randomFlows: 3,
    shrink: process.env.SPARK_FULL_SIZE ? 1 : 10,
  });
  compareExpressions();
  testValues();
  testReading();
  testWriting();
  testS3();
  testConnection();
  testServer();
});
