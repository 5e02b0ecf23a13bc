import { scratchFolder } from "@sluice/testing";
import { expect, test } from "vitest";
import { sparkSettings } from "../../src/spark/settings";
import { chain, project } from "../project";
import { setEnv } from "./set-env";

function settingsOf(url: string, more: NodeJS.ProcessEnv = {}) {
  const home = scratchFolder({ "jars/spark-connect_2.13-4.1.0.jar": "" });
  return sparkSettings({ SLUICE_SPARK_URL: url, SLUICE_SPARK_HOME: home, ...more });
}

test("without an address, choosing Spark says what to set up", async () => {
  setEnv("SLUICE_SPARK_URL", "");
  const { status, said } = await project([chain("copy", {})], { "in.csv": "a\n1\n" }).run("copy", {
    engine: "spark",
  });
  expect(status).toBe("refused");
  expect(said).toContain("SLUICE_SPARK_URL=sc://HOST:15002");
});

test("a token leaves this machine only over TLS", () => {
  expect(settingsOf("sc://localhost/;token=a+b%3D=")).toMatchObject({
    address: "localhost:15002",
    tls: false,
    token: "a+b==",
  });
  expect(settingsOf("sc://spark.example:443/;token=t", { SLUICE_SPARK_FOLDER: "/shared" }).tls).toBe(true);
});

test.each([
  ["spark://localhost:7077", {}, "is not the address"],
  ["sc://localhost/;usessl=true", {}, "is not the address"],
  ["sc://localhost/;use_ssl=yes", {}, "is not the address"],
  ["sc://spark.example", {}, "need a folder"],
  ["sc://localhost", { SLUICE_SPARK_FOLDER: "relative" }, "need a folder"],
  ["sc://localhost", { SLUICE_SPARK_HOME: "" }, "found none"],
])("%s with %o is refused", (url, more, words) => {
  expect(() => settingsOf(url, more)).toThrow(words);
});
