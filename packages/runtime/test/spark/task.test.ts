import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeWith, scratchFolder } from "@sluice/testing";
import { sparkHome } from "@sluice/testing/spark";
import { expect, test, vi } from "vitest";
import { project } from "../project";
import { setEnv } from "./set-env";

const APPLICATION = `import os, sys, time
print("got", sys.argv[1:], os.getpid(), flush=True)
if sys.argv[1] == "wait": time.sleep(600)
if sys.argv[1] == "fail": sys.exit("No such region.")
`;

function sparkTask(application = "job.py", mainClass?: string) {
  const launcher = join(scratchFolder(), "submit");
  const script = `#!/bin/sh\nPATH='${sparkHome()}/bin':$PATH SPARK_LOCAL_IP=127.0.0.1 exec spark-submit "$@"\n`;
  writeFileSync(launcher, script, { mode: 0o700 });
  setEnv("SLUICE_SPARK_SUBMIT", launcher);
  setEnv(
    "SLUICE_SPARK_APPLICATIONS",
    join(scratchFolder({ "apps/job.py": APPLICATION, "other.py": "" }), "apps"),
  );
  const parameters = [{ name: "region", default: "North & South" }];
  return project([
    {
      kind: "task",
      name: "job",
      type: "spark",
      parameters,
      application,
      mainClass,
      arguments: ["${region}", "--fast"],
    },
  ]);
}

describeWith("Spark")("a spark task", () => {
  test("is off until it is allowed", async () => {
    const sluice = sparkTask();
    setEnv("SLUICE_SPARK_APPLICATIONS", "");
    expect((await sluice.run("job")).said).toContain("Tasks of type spark are off.");
  });

  test.each(["missing.py", "../other.py"])("refuses %s, which is not in the folder", async (name) => {
    expect((await sparkTask(name).run("job")).status).toBe("refused");
  });

  test("refuses a class that is not the application's", async () => {
    expect((await sparkTask("job.py", "other.Main").run("job")).said).toContain("has no class other.Main");
  });

  test("passes its arguments and logs the output", async () => {
    const sluice = sparkTask();
    await sluice.succeed("job");
    expect(sluice.log()).toContain("got ['North & South', '--fast']");
  });

  test("fails when the application does", async () => {
    const sluice = sparkTask();
    const { said } = await sluice.run("job", { set: { region: "fail" } });
    expect(said).toContain("ended with code 1");
    expect(said + sluice.log()).toContain("No such region.");
  });

  test("ends the application when it is cancelled", async () => {
    const [sluice, stop] = [sparkTask(), new AbortController()];
    const running = sluice.run("job", { set: { region: "wait" }, context: { signal: stop.signal } });
    const pid = await vi.waitFor(() => Number(/got \[.*\] (\d+)/.exec(sluice.log())![1]), 50_000);
    stop.abort();
    expect((await running).status).toBe("cancelled");
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"), 10_000);
  });
});
