import { expect, test, vi } from "vitest";
import { refusal } from "../../../packages/api/test/harness";
import { onEachDatabase, type TestDatabase } from "../../../packages/db/test/databases";
import { appending, patiently, workingApi } from "./working-api";

const schedule = (more: object = {}) => ({
  kind: "schedule",
  name: "s",
  run: "call",
  cron: "0 * * * *",
  ...more,
});
const short = (tick: string | null) => tick?.slice(5, 16);

/** Two workers on PostgreSQL, and a clock that starts at `start`. */
async function clockwork(current: TestDatabase, start: string, documents: object[], options = {}) {
  const site = await workingApi(current);
  site.clock.now = new Date(start);
  await site.save(documents, options);
  const workers = [await site.startWorker({ slots: 2 })];
  if (current.url) workers.push(await site.startWorker({ slots: 2 }));
  const drain = () => Promise.all(workers.map((worker) => worker.drain()));
  return {
    ...site,
    workers,
    at: async (time: string | number) => {
      site.clock.now = new Date(time);
      await drain();
      await vi.waitFor(
        async () => expect((await site.list({})).every((run) => run.finishedAt)).toBe(true),
        patiently,
      );
    },
    ticks: async (name = "s") =>
      (await site.list({ schedule: name })).map(({ tick, status }) => `${short(tick)} ${status}`),
  };
}

onEachDatabase("schedules", (current, shared) => {
  test.each([
    [
      "the clocks go forward",
      "30 2 * * *",
      "Europe/Paris",
      "2024-03-30",
      ["03-30T01:30", "03-31T01:00", "04-01T00:30"],
    ],
    [
      "the clocks go back",
      "30 2 * * *",
      "Europe/Paris",
      "2024-10-26",
      ["10-26T00:30", "10-27T00:30", "10-28T01:30"],
    ],
    [
      "a half-hour zone",
      "0 9 * * *",
      "Asia/Kolkata",
      "2024-06-01",
      ["06-01T03:30", "06-02T03:30", "06-03T03:30"],
    ],
  ])("%s: each tick fires once, at its time", async (_, cron, timezone, day, expected) => {
    const { at, ticks, api } = await clockwork(current(), day, [
      schedule({ cron, timezone, missed: "skip" }),
    ]);
    expect((await api.schedules.list({})).items[0]?.nextTicks.slice(0, 3).map(short)).toEqual(expected);
    for (const [index, tick] of expected.entries()) {
      const time = Date.parse(`2024-${tick}Z`);
      await at(time - 1);
      expect(await ticks()).toHaveLength(index);
      for (const later of [0, 0, 30, 60, 90]) await at(time + later * 60_000);
    }
    expect(await ticks()).toEqual(expected.map((tick) => `${tick} succeeded`));
  });

  test("creating, editing and resuming fire no past tick, and a push arrives paused", async () => {
    const { at, ticks, api, save, clock } = await clockwork(current(), "2024-05-01T10:30Z", [schedule()], {
      pauseNewSchedules: true,
    });
    await at("2024-05-01T12:30Z");
    expect((await api.schedules.list({})).items).toEqual([
      { name: "s", paused: true, lastTick: null, nextTicks: [], lastRun: null },
    ]);
    await save([schedule({ description: "An edit leaves it paused" })]);
    await at("2024-05-01T13:30Z");
    await api.schedules.resume({ name: "s" });
    await at("2024-05-01T13:59Z");
    await at("2024-05-01T14:00Z");

    clock.now = new Date("2024-05-01T14:45Z");
    await save([schedule({ cron: "15 * * * *" })], { pauseNewSchedules: true });
    await at("2024-05-01T15:00Z");
    await at("2024-05-01T15:15Z");
    await api.schedules.pause({ name: "s" });
    await at("2024-05-01T18:20Z");
    await api.schedules.resume({ name: "s" });
    await api.documents.rename({ kind: "schedule", name: "s", to: "t" });
    await at("2024-05-01T19:15Z");
    expect(await ticks("t")).toEqual(
      ["05-01T14:00", "05-01T15:15", "05-01T19:15"].map((tick) => `${tick} succeeded`),
    );
    expect((await api.schedules.list({})).items).toMatchObject([
      { name: "t", lastRun: { tick: "2024-05-01T19:15:00.000Z" } },
    ]);

    await api.documents.delete({ kind: "schedule", name: "t", expectedRevision: 1 });
    await at("2024-05-01T22:00Z");
    expect(await ticks("t")).toHaveLength(3);
  });

  test("ticks missed in downtime are run in order or recorded as skipped, and never overlap", async () => {
    const policies = ["all", "latest", "skip"].map((missed) => schedule({ name: missed, missed }));
    const { at, ticks, list, workers, clock, startWorker } = await clockwork(
      current(),
      "2024-05-01T10:30Z",
      policies,
    );
    await at("2024-05-01T11:00Z");
    await Promise.all(workers.map((worker) => worker.stop(0)));
    clock.now = new Date("2024-05-01T14:30Z");
    workers.splice(0, 2, ...(await Promise.all(workers.map(() => startWorker({ slots: 2 })))));
    await at("2024-05-01T14:30Z");
    const statuses = async (name: string) =>
      (await ticks(name)).map((each) => each.slice(6).replace(":00", ""));
    expect(await statuses("all")).toEqual(["11 succeeded", "12 succeeded", "13 succeeded", "14 succeeded"]);
    expect(await statuses("latest")).toEqual(["11 succeeded", "12 skipped", "13 skipped", "14 succeeded"]);
    expect(await statuses("skip")).toEqual(["11 succeeded", "12 skipped", "13 skipped", "14 skipped"]);
    const times = (await list({ schedule: "all" })).flatMap((run) => [run.startedAt!, run.finishedAt!]);
    expect(times).toEqual(times.toSorted());
  });

  test("a tick waits for its schedule's plan, while other runs pass it", async () => {
    const plan = {
      kind: "plan",
      name: "p",
      steps: [{ name: "a", task: "call", overrides: { word: "slow" } }],
    };
    const { at, ticks, api, other, clock, ended } = await clockwork(current(), "2024-05-01T10:30Z", [
      plan,
      schedule({ run: "p" }),
    ]);
    const release = other.hold("slow");
    clock.now = new Date("2024-05-01T12:00Z");
    await other.called("slow");
    expect((await ended(await api.runs.start({ target: "call" }))).status).toBe("succeeded");
    expect(await ticks()).toEqual(["05-01T11:00 waiting", "05-01T12:00 queued"]);
    release();
    await at("2024-05-01T12:00Z");
    expect(other.calls).toEqual(["slow", "hello", "slow"]);
  });

  test.runIf(!shared)(
    "pausing cancels the ticks that have piled up, and lets the one under way finish",
    async () => {
      const { at, ticks, api, other, clock } = await clockwork(current(), "2024-05-01T10:30Z", [schedule()]);
      const release = other.hold("hello");
      clock.now = new Date("2024-05-01T12:00Z");
      await other.called("hello");
      await api.schedules.pause({ name: "s" });
      release();
      await at("2024-05-01T13:00Z");
      expect(await ticks()).toEqual(["05-01T11:00 succeeded", "05-01T12:00 cancelled"]);
    },
  );

  test.runIf(!shared)(
    "a broken schedule stops no other, and a tick with nothing to run raises its alarm",
    async () => {
      const { at, ticks, other } = await clockwork(current(), "2024-05-01T10:30Z", [
        schedule({ name: "bad_cron", cron: "never" }),
        schedule({ name: "gone", run: "nothing", onFailure: "alarm" }),
        schedule(),
      ]);
      await at("2024-05-01T11:00Z");
      expect([await ticks("bad_cron"), await ticks("gone"), await ticks()]).toEqual([
        [],
        ["05-01T11:00 refused"],
        ["05-01T11:00 succeeded"],
      ]);
      expect(other.calls.toSorted()).toEqual(["alarm", "hello"]);
    },
  );

  test("a backfill shows its progress, can be cancelled, and resumes with the ticks that are left", async () => {
    const parameters = [{ name: "day", type: "DATE", default: "today" }];
    const steps = [
      { name: "a", task: "call", overrides: { word: "${plan.day}" } },
      { name: "b", flow: "note", after: ["a"] },
    ];
    const { api, other, ended, rowsOf } = await clockwork(current(), "2024-05-04T13:00Z", [
      appending("note", "days.csv", { day: "$day" }, { parameters }),
      { kind: "plan", name: "p", parameters, steps },
      schedule({ run: "p", cron: "0 12 * * *" }),
    ]);
    const span = (from: string, to: string) => api.schedules.backfill({ name: "s", from, to });
    await expect(span("2024-05-05", "2024-05-09")).rejects.toMatchObject(refusal("no_ticks"));
    const release = other.hold("2024-05-02");
    const run = await span("2024-05-01", "2024-05-09");
    await other.called("2024-05-02");
    expect(await api.runs.steps(run)).toMatchObject({ total: 4, children: { succeeded: 1, waiting: 1 } });
    await vi.waitFor(async () => expect((await api.runs.get(run)).progress?.fraction).toBe(0.25), patiently);
    expect(await ended(await api.runs.cancel(run))).toMatchObject({ kind: "backfill", status: "cancelled" });
    expect(rowsOf("days.csv")).toEqual(["2024-05-01"]);

    release();
    // The call that was cut short may have taken effect, which a resume accepts.
    expect((await ended(await api.runs.resume(run))).status).toBe("succeeded");
    expect(rowsOf("days.csv")).toEqual(["2024-05-01", "2024-05-02", "2024-05-03", "2024-05-04"]);
  });
});
