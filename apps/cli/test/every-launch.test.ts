import { rmSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "@sluice/testing";
import { expect, test, vi } from "vitest";
import { onEachDatabase } from "../../../packages/db/test/databases";
import { projectWith } from "./local-command";
import { appending, patiently, workingApi } from "./working-api";

// Each source sets its own name and those of all stronger sources, to its own name. So the winners spell the order.
const SOURCES = ["default", "flow", "task", "file", "plan", "schedule", "run"];
const NAMES = SOURCES.map((source) => `by_${source}`);
const setBy = (source: string, prefix = "", value = source) =>
  Object.fromEntries(NAMES.slice(SOURCES.indexOf(source)).map((name) => [prefix + name, value]));
const pairs = (values: object) => Object.entries(values).map(([name, value]) => ({ name, value }));

const flow = (value = "flow") =>
  appending(
    "f",
    "out.csv",
    { ...Object.fromEntries(NAMES.map((name) => [name, `$${name}`])), day: "$day" },
    {
      parameters: [
        ...NAMES.map((name) => ({ name, default: "default" })),
        { name: "day", type: "DATE", default: "today" },
      ],
      overrides: setBy("flow", "", value),
    },
  );
const task = (value = "task") => ({
  kind: "task",
  name: "t",
  type: "flow",
  flow: "f",
  values: setBy("task", "", value),
  parameterFile: { asset: "files", name: "t.param" },
  retries: 200,
  retryDelay: "50ms",
});
const plan = (value = "plan") => ({
  kind: "plan",
  name: "p",
  steps: [{ name: "a", task: "t", overrides: setBy("plan", "", value) }],
});
const schedule = (value = "schedule") => ({
  kind: "schedule",
  name: "s",
  run: "p",
  cron: "0 6 * * *",
  overrides: setBy("schedule", "a.", value),
});
const documents = (value?: string) => [flow(value), task(value), plan(value), schedule(value)];
const FILES = {
  "in.csv": "a\n1\n",
  "t.param": `[Global]\n${Object.keys(setBy("file"))
    .map((name) => `$$${name}=file\n`)
    .join("")}`,
};

const FLOW = "default,flow,flow,flow,flow,flow,run,2024-03-10";
const PLAN = "default,flow,task,file,plan,plan,run,2024-03-10";
const tick = (day: string) => `default,flow,task,file,plan,schedule,schedule,${day}`;

test("the command line gives each value from the strongest source", async () => {
  const yaml = [{ kind: "asset", name: "files", type: "folder", path: "." }, ...documents()];
  const project = projectWith({
    ...FILES,
    "sluice.yaml": yaml.map((each) => JSON.stringify(each)).join("\n---\n"),
  });
  await project.sluice(0, "run", "f", "--set", "by_run=run", "--at", "2024-03-10");
  await project.sluice(0, "run", "p", "--set", "a.by_run=run", "--at", "2024-03-10");
  await project.sluice(0, "backfill", "s", "--from", "2024-03-01", "--to", "2024-03-01");
  expect(project.lines("out.csv").slice(1)).toEqual([FLOW, PLAN, tick("2024-03-01")]);
});

onEachDatabase("every way to launch", (current) => {
  test("gives the same values, which no later edit changes", async () => {
    const { api, request, files, clock, save, startWorker, ended, list, rowsOf } = await workingApi(
      current(),
      documents(),
    );
    writeFiles(files, FILES);
    // By the procedure and by its REST route. A browser test fills in the form itself.
    const byHand = { target: "f", overrides: pairs(setBy("run")) };
    await api.runs.start(byHand);
    await request("/runs", { method: "POST", body: JSON.stringify(byHand) });
    await api.runs.start({ target: "f", each: [{ name: "by_run", values: ["run"] }] });
    const ofPlan = await api.runs.start({ target: "p", overrides: pairs(setBy("run", "a.")) });
    await api.schedules.backfill({ name: "s", from: "2024-03-01", to: "2024-03-01" });
    clock.now = new Date("2024-03-11T06:00Z");
    await (await startWorker({ slots: 0 })).drain();

    await save(documents("edited"));
    const worker = await startWorker();
    await worker.drain();
    expect(rowsOf("out.csv").toSorted()).toEqual(
      [FLOW, FLOW, FLOW, PLAN, tick("2024-03-01"), tick("2024-03-11")].toSorted(),
    );

    for (const name of ["in.csv", "out.csv"]) rmSync(join(files, name));
    const again = await api.runs.again(ofPlan);
    await vi.waitFor(async () => {
      const [step] = await list({ parent: again.id });
      expect(JSON.stringify(await api.runs.logs({ id: step!.id }))).toContain("Try 1 of");
    }, patiently);
    writeFiles(files, FILES);
    await ended(again);
    await ended(await api.runs.again({ id: (await list({ trigger: "schedule" }))[0]!.id }));
    expect(rowsOf("out.csv")).toEqual([PLAN, tick("2024-03-11")]);
  });
});
