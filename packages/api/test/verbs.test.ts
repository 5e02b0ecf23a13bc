import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  auditEntries,
  environmentParameters,
  journal,
  lockDigests,
  locks,
  readSecrets,
  runLogs,
  runs,
} from "@sluice/db";
import { savedLock } from "@sluice/parameters";
import { eq } from "drizzle-orm";
import { describe, expect, test, vi } from "vitest";
import { onEachDatabase } from "../../db/test/databases";
import { appRouter } from "../src/router";
import { apiOn, flow, refusal } from "./harness";

const created = (...documents: any[]) => ({
  save: documents.map((document) => ({ document, expectedRevision: null })),
});
const f = { kind: "flow", name: "f" } as const;

onEachDatabase("the API", (current) => {
  async function setUp() {
    const api = apiOn(current());
    return { api, ...(await api.newWorkspace()) };
  }

  describe("environment parameters", () => {
    test("several are saved together or not at all, and get their prefix once", async () => {
      const { admin } = await setUp();
      const save = (...parameters: any[]) => admin.environment.save({ parameters });
      await save({ name: "a", value: "" }, { name: "env.b", value: "0148\0" });
      await expect(
        save({ name: "c", value: "1" }, { name: "a", value: "2", isNew: true }),
      ).rejects.toMatchObject(refusal("conflict"));
      await expect(save({ name: "c", value: "1" }, { name: "env.c", value: "2" })).rejects.toMatchObject(
        refusal("duplicate_parameter"),
      );
      await expect(save({ name: "c", value: "x".repeat(65_537) })).rejects.toMatchObject(
        refusal("too_large"),
      );
      await expect(save({ name: "not a name", value: "1" })).rejects.toThrow("cannot name");
      const first = await admin.environment.list({ limit: 1 });
      const second = await admin.environment.list({ limit: 1, cursor: first.nextCursor! });
      expect([first, second]).toMatchObject([
        { items: [{ name: "env.a", value: "" }] },
        { items: [{ name: "env.b", value: "0148\0" }], nextCursor: null },
      ]);
    });

    test("a secret never comes back, keeps its value when described, and stays a secret", async () => {
      const { api, admin, id } = await setUp();
      await admin.environment.save({ parameters: [{ name: "KEY", value: "hunter2" }] });
      const replies = [
        await admin.environment.save({ parameters: [{ name: "KEY", secret: true }] }),
        await admin.environment.save({ parameters: [{ name: "KEY", description: "The key" }] }),
        await admin.environment.list({}),
        await admin.workspaces.get(),
        await admin.environment.import({ zip: (await admin.environment.export()).zip }),
        await api.db.select().from(environmentParameters),
        await api.db.select().from(auditEntries),
      ];
      expect(JSON.stringify(replies)).not.toContain("hunter2");
      expect(await readSecrets(api.db, api.services.keys, id)).toEqual([["env.KEY", "hunter2"]]);
      const reveal = admin.environment.save({ parameters: [{ name: "KEY", secret: false }] });
      await expect(reveal).rejects.toMatchObject(refusal("secret_stays_secret"));
    });

    test("a ZIP is previewed, then imported with rows mapped, dropped and edited", async () => {
      const [dev, prod] = [await setUp(), await setUp()];
      const named = (values: object) => ({
        parameters: Object.entries(values).map(([name, value]) => ({ name, value })),
      });
      await dev.admin.environment.save(named({ bucket: "dev", old: "moved", debug: "on", region: "EU" }));
      await prod.admin.environment.save(named({ bucket: "prod", renamed: "x" }));
      const { zip } = await dev.admin.environment.export();
      const choices = [
        { name: "old", mapTo: "renamed" },
        { name: "debug", drop: true },
        { name: "region", value: "US" },
      ];
      const values = async () =>
        (await prod.admin.environment.list({})).items.map(({ name, value }) => `${name}=${value}`);
      const { rows } = await prod.admin.environment.import({ zip, choices, dryRun: true });
      expect(rows.map(({ status }) => status)).toEqual(["overwrites", "dropped", "overwrites", "new"]);
      await expect(
        prod.admin.environment.import({ zip, choices: [{ name: "old", mapTo: "none" }] }),
      ).rejects.toThrow("env.none");
      await expect(prod.admin.environment.import({ zip: zip.slice(0, 40) })).rejects.toThrow("ZIP");
      expect(await values()).toEqual(["env.bucket=prod", "env.renamed=x"]);
      await prod.admin.environment.import({ zip, choices });
      expect(await values()).toEqual(["env.bucket=dev", "env.region=US", "env.renamed=moved"]);
    });

    test("their uses are listed, and deleting one breaks them visibly", async () => {
      const { admin } = await setUp();
      const dataset = { kind: "dataset", name: "d", asset: "files", entity: "${env.landing}/a.csv" };
      await admin.documents.saveMany({
        ...created(dataset),
        environment: [{ name: "landing", value: "in" }],
      });
      expect(JSON.stringify(await admin.environment.whereUsed({ name: "landing" }))).toContain("dataset/d");
      await admin.environment.delete({ names: ["landing"] });
      expect((await admin.documents.get({ kind: "dataset", name: "d" })).problems[0]?.message).toContain(
        "env.landing",
      );
    });

    test("a rename rewrites references and overrides, and a secret and saved values go with it", async () => {
      const { api, admin, id } = await setUp();
      const parameters = [{ name: "seen", type: "LONG", default: "0", inOut: "max", per: ["env.shop"] }];
      const operators = [
        { name: "rows", type: "source", asset: "db", entity: "${env.shop}" },
        flow("f").operators[1],
      ];
      await admin.documents.saveMany({
        ...created(
          flow("f", { parameters, operators, overrides: { "env.shop": "b" } }),
          { kind: "asset", name: "db", type: "postgres", host: "db.example.com", database: "d" },
          { kind: "connection", name: "login", asset: "db", user: "u", password: "${env.KEY}" },
        ),
        environment: [
          { name: "shop", value: "a", description: "Which shop" },
          { name: "KEY", value: "hunter2", secret: true },
        ],
        refuseProblems: true,
      });
      await admin.saved.set({ flow: "f", parameter: "seen", per: '[["env.shop","b"]]', value: "7" });
      const before = await admin.workspaces.get();
      const rename = (name: string, to: string, dryRun?: boolean) =>
        admin.environment.rename({ name, to, dryRun });
      expect(await rename("shop", "store", true)).toMatchObject({
        changed: ["flow/f"],
        problems: [{ code: "in_out_not_fed" }],
      });
      await expect(rename("shop", "KEY")).rejects.toMatchObject(refusal("duplicate_name"));
      await expect(rename("shoq", "store")).rejects.toThrow("No environment parameter");
      const run = await admin.runs.start({ target: "f" });
      await expect(rename("KEY", "PASS")).rejects.toThrow("still needs the secret");
      await expect(rename("shop", "store")).rejects.toThrow("under way");
      expect(await admin.workspaces.get()).toEqual(before);

      await admin.runs.cancel(run);
      await rename("env.shop", "store");
      await rename("KEY", "env.PASS");
      const after = await admin.workspaces.get();
      expect(JSON.stringify(after)).not.toMatch(/env\.(shop|KEY)/);
      expect(after.environment[1]).toMatchObject({
        name: "env.store",
        value: "a",
        description: "Which shop",
      });
      expect(await readSecrets(api.db, api.services.keys, id)).toEqual([["env.PASS", "hunter2"]]);
      expect((await admin.saved.list({ flow: "f" })).items).toMatchObject([
        { per: '[["env.store","b"]]', value: "7" },
      ]);
    });
  });

  describe("documents", () => {
    test("of two edits of one revision only one is saved", async () => {
      const { admin } = await setUp();
      await admin.documents.save({ document: flow("f"), expectedRevision: null });
      const edit = (description: string) =>
        admin.documents.save({ document: flow("f", { description }), expectedRevision: 1 });
      const results = await Promise.allSettled([edit("mine"), edit("yours")]);
      expect(results.filter(({ status }) => status === "rejected")).toMatchObject([
        { reason: refusal("conflict") },
      ]);
      expect((await admin.documents.get(f)).revision).toBe(2);
    });

    test("a draft with problems is kept exactly; one that does not fit the schema is refused", async () => {
      const { admin } = await setUp();
      const document = flow("f", { description: "a\0b", overrides: JSON.parse('{"z":"1","__proto__":"2"}') });
      expect((await admin.documents.save({ document, expectedRevision: null })).problems).not.toEqual([]);
      expect(Object.keys(((await admin.documents.get(f)).document as any).overrides)).toEqual([
        "z",
        "__proto__",
      ]);
      expect((await admin.documents.save({ document, expectedRevision: 1 })).revision).toBe(1);
      await expect(admin.documents.saveMany(created(flow("g", { operatrs: [] })))).rejects.toThrow(
        "operatrs",
      );
      const huge = flow("g", { description: "x".repeat(2 ** 21) });
      await expect(admin.documents.saveMany(created(huge))).rejects.toMatchObject(refusal("too_large"));
    });

    test("several changes apply whole or not at all", async () => {
      const { admin } = await setUp();
      const task = { kind: "task", name: "t", type: "flow", flow: "f" };
      await admin.documents.saveMany({ ...created(flow("f"), task), refuseProblems: true });
      await admin.documents.saveMany({ ...created(flow("g")), dryRun: true });
      await expect(admin.documents.saveMany(created(flow("g"), flow("t")))).rejects.toThrow(
        "already named t",
      );
      const breaking = {
        ...created(flow("g")),
        remove: [{ ...f, expectedRevision: 1 }],
        refuseProblems: true,
      };
      await expect(admin.documents.saveMany(breaking)).rejects.toThrow("No flow is named f");
      expect((await admin.documents.list({ kind: "flow" })).items.map(({ name }) => name)).toEqual(["f"]);
    });

    test("history outlives a deletion, and a revision can be restored", async () => {
      const { admin } = await setUp();
      await admin.documents.saveMany(created(flow("f", { description: "first" })));
      await admin.documents.delete({ ...f, expectedRevision: 1 });
      await expect(admin.documents.get(f)).rejects.toMatchObject(refusal("not_found"));
      await admin.documents.restore({ ...f, revision: 1, expectedRevision: null });
      expect(await admin.documents.get(f)).toMatchObject({ revision: 3, document: { description: "first" } });
      expect((await admin.documents.revisions(f)).items.map(({ deleted }) => deleted)).toEqual([
        false,
        true,
        false,
      ]);
    });

    test("renaming rewrites references, and saved values follow", async () => {
      const { admin } = await setUp();
      const parameters = [
        { name: "shop", default: "a" },
        { name: "seen", type: "LONG", default: "0", inOut: "max", per: ["shop"] },
      ];
      await admin.documents.saveMany(
        created(flow("f", { parameters }), {
          kind: "task",
          name: "t",
          type: "flow",
          flow: "f",
          values: { shop: "b" },
        }),
      );
      await expect(admin.saved.set({ flow: "f", parameter: "seen", value: "7" })).rejects.toThrow(
        "for each shop",
      );
      const saved = { flow: "f", parameter: "seen", per: '[["shop","b"]]' };
      await expect(admin.saved.set({ ...saved, value: "many" })).rejects.toThrow("seen");
      await admin.saved.set({ ...saved, value: "7" });
      const preview = await admin.documents.renameParameter({
        ...f,
        parameter: "shop",
        to: "store",
        dryRun: true,
      });
      expect(preview.changed.toSorted()).toEqual(["flow/f", "task/t"]);
      await admin.documents.renameParameter({ ...f, parameter: "shop", to: "store" });
      await admin.documents.renameParameter({ ...f, parameter: "seen", to: "latest" });
      const { id } = await admin.runs.start({ target: "t" });
      await expect(admin.documents.rename({ ...f, to: "g" })).rejects.toThrow("under way");
      await admin.runs.cancel({ id });
      await admin.documents.rename({ ...f, to: "g" });
      await expect(admin.runs.again({ id })).rejects.toThrow("would not find its saved values");
      expect((await admin.documents.get({ kind: "task", name: "t" })).document).toMatchObject({
        flow: "g",
        values: { store: "b" },
      });
      expect((await admin.saved.list({ flow: "g" })).items).toMatchObject([
        { parameter: "latest", per: '[["store","b"]]', value: "7" },
      ]);
    });
  });

  describe("runs", () => {
    const parameters = [
      { name: "least", type: "LONG", default: "1" },
      { name: "tenant", default: "a" },
      { name: "file", default: "${tenant}.csv" },
      { name: "region", choices: ["EU", "US"] },
      { name: "day", type: "DATE", default: "today" },
      { name: "keep", type: "CONDITION", default: "a > $least" },
    ];
    const operators = [
      { name: "rows", type: "source", asset: "files", entity: "${region}/${day}/${file}" },
      { name: "kept", type: "filter", input: "rows", condition: "${keep}" },
      { name: "out", type: "target", input: "kept", asset: "files", entity: "out.csv", mode: "replace" },
    ];
    async function withFlow() {
      const workspace = await setUp();
      await workspace.admin.documents.saveMany(created(flow("f", { parameters, operators })));
      return workspace;
    }
    const setting = (name: string, value: string) => ({ target: "f", overrides: [{ name, value }] });

    test("a wrong value is refused, and nothing is queued", async () => {
      const { admin } = await withFlow();
      await expect(admin.runs.start(setting("least", "1.5"))).rejects.toThrow("least");
      await expect(admin.runs.start(setting("regoin", "EU"))).rejects.toThrow("region");
      expect((await admin.runs.list({})).items).toEqual([]);
    });

    test("a runner overrides only selectors, dates and scalars that reach no location", async () => {
      const runner = await (await withFlow()).callerWith("runner");
      for (const allowed of [setting("least", "5"), setting("region", "US"), setting("day", "2024-01-01")])
        await runner.runs.start(allowed);
      const refused = [
        setting("file", "b.csv"),
        setting("tenant", "b"),
        setting("keep", "true"),
        { target: "f", parameterFile: { text: "$$file=b" } },
      ];
      for (const input of refused) {
        await expect(runner.runs.start(input)).rejects.toMatchObject(refusal("forbidden"));
        await expect(runner.inquiries.rehearse(input)).rejects.toMatchObject(refusal("forbidden"));
      }
      const page = await runner.runs.list({ status: "queued", limit: 2 });
      expect((await runner.runs.list({ cursor: page.nextCursor! })).items).toHaveLength(1);
    });

    test("an idempotency key starts one run", async () => {
      const { admin } = await withFlow();
      const start = (value: string) =>
        admin.runs.start({ ...setting("least", value), idempotencyKey: "once" });
      const started = await Promise.all([start("2"), start("2"), start("2")]);
      expect((await admin.runs.list({})).items).toMatchObject([started[0]]);
      expect(new Set(started.map(({ id }) => id)).size).toBe(1);
      await expect(start("3")).rejects.toMatchObject(refusal("conflict"));
    });

    test("running again keeps the documents, values and time, but not `fresh`", async () => {
      const { api, admin } = await withFlow();
      const first = await admin.runs.get(
        await admin.runs.start({ ...setting("least", "2"), saved: "fresh" }),
      );
      await admin.documents.delete({ ...f, expectedRevision: 1 });
      api.clock.now = new Date("2024-03-12T00:00:00Z");
      const again = await admin.runs.get(await admin.runs.again({ id: first.id }));
      expect(again.launch).toEqual({ ...first.launch, saved: undefined });
      expect(again.explanation?.parameters.find(({ name }) => name === "day")?.value).toBe("2024-03-10");
    });

    test("a watcher is woken by a change, and a cancelled run can be resumed", async () => {
      const { api, admin } = await withFlow();
      const { id } = await admin.runs.start({ target: "f" });
      await expect(admin.runs.resume({ id })).rejects.toMatchObject(refusal("conflict"));
      const watching = admin.runs.watch({ id, version: (await admin.runs.watch({ id })).run.version });
      await api.db
        .insert(runLogs)
        .values({ runId: id, time: "2024-01-01T00:00:00Z", level: "info", message: "hello" });
      await admin.runs.cancel({ id });
      expect(await watching).toMatchObject({ run: { status: "cancelled" }, logs: [{ message: "hello" }] });
      expect(await admin.runs.resume({ id })).toMatchObject({ status: "queued", cancelRequestedAt: null });
    });

    test("outputs are for editors, and a download's name stays text", async () => {
      const { api, admin, callerWith, request, id: workspaceId } = await withFlow();
      const { id } = await admin.runs.start({ target: "f" });
      const outcome: any = {
        values: { total: "42" },
        sql: [],
        status: "succeeded",
        inputs: [],
        timings: [],
        problems: [],
        outputs: [{ operator: "out", published: true }],
      };
      await api.db.update(runs).set({ outcome }).where(eq(runs.id, id));
      expect((await admin.runs.get({ id })).outcome?.values).toEqual({ total: "42" });
      expect((await (await callerWith("runner")).runs.get({ id })).outcome?.values).toEqual({});
      api.inquire.mockImplementation(
        async (_, { to }) => (writeFileSync(to, "a\n1\n"), { fileName: 'é"\r\n.csv' }),
      );
      const response = await request(`/files/download?run=${id}&operator=out`);
      expect(response.headers.get("content-disposition")).toBe(
        `attachment; filename="____.csv"; filename*=UTF-8''%c3%a9%22%0d%0a%2e%63%73%76`,
      );
      expect(await response.text()).toBe("a\n1\n");
      expect(readdirSync(join(api.services.foldersOf(workspaceId).workDirectory, "scratch"))).toEqual([]);
    });
  });

  describe("over HTTP", () => {
    test("an upload appears whole or not at all, and replaces only when asked", async () => {
      const { api, request, id } = await setUp();
      const upload = async (body: string, more = "") =>
        (await request(`/files/upload?asset=files&path=in/a.csv${more}`, { method: "PUT", body })).status;
      const folder = join(api.services.foldersOf(id).baseDirectory, "in");
      expect([
        await upload("one"),
        await upload("two"),
        await upload("x".repeat(2 ** 20 + 1), "&replace=true"),
      ]).toEqual([200, 409, 413]);
      expect([readdirSync(folder), readFileSync(join(folder, "a.csv"), "utf8")]).toEqual([["a.csv"], "one"]);
      expect([await upload("two", "&replace=true"), readFileSync(join(folder, "a.csv"), "utf8")]).toEqual([
        200,
        "two",
      ]);
    });

    test("an upload that announces too much is refused unread, and one clears what a killed server left", async () => {
      const { api, founder, name, id, request } = await setUp();
      const path = "/files/upload?asset=files&path=a.csv";
      const headers = { "content-length": String(2 ** 20 + 1), "x-sluice-workspace": name };
      const endless = { method: "PUT", headers, body: new ReadableStream(), duplex: "half" };
      expect((await api.request(path, { ...endless, token: founder.session })).status).toBe(413);

      const folder = api.services.foldersOf(id).baseDirectory;
      for (const each of [".sluice-upload-dead", ".sluice-upload-live", "old.csv"]) {
        writeFileSync(join(folder, each), "a");
        if (!each.endsWith("live")) utimesSync(join(folder, each), 0, 0);
      }
      await request(path, { method: "PUT", body: "a" });
      expect(readdirSync(folder)).toEqual([".sluice-upload-live", "a.csv", "old.csv"]);
    });

    test("a saved value cannot be set under a run that would save over it", async () => {
      const { api, admin, id: workspaceId } = await setUp();
      await admin.documents.saveMany(
        created(flow("f", { parameters: [{ name: "seen", type: "LONG", default: "0", inOut: "max" }] })),
      );
      const key = { flow: "f", parameter: "seen", per: "" };
      const reset = () => admin.saved.set({ ...key, value: null });
      const [{ id: runId }, lease] = [await admin.runs.start({ target: "f" }), randomUUID()];
      const digests = lockDigests([savedLock(key)]);
      await api.db.update(runs).set({ lease }).where(eq(runs.id, runId));
      await api.db.insert(locks).values({ digest: digests[0]!, holder: runId, lease });
      await expect(reset()).rejects.toThrow(`${runId} is using seen`);
      await api.db.delete(locks);
      await api.db.insert(journal).values({ workspaceId, runId, name: runId, intent: {}, locks: digests });
      await expect(reset()).rejects.toMatchObject(refusal("conflict"));
      await api.db.update(journal).set({ complete: true });
      expect(await reset()).toMatchObject({ value: null });
    });

    test("REST serves every procedure, with its reply described and problems in its errors", async () => {
      const { request } = await setUp();
      const { paths }: any = await (await request("/openapi.json")).json();
      expect(Object.values(paths).flatMap((path: any) => Object.keys(path))).toHaveLength(
        Object.keys(appRouter._def.procedures).length + 2,
      );
      const undescribed = Object.values(paths)
        .flatMap((path: any) => Object.values<any>(path))
        .filter(({ responses }) => !Object.values<any>(responses[200].content ?? {})[0]?.schema?.type);
      expect(undescribed.map(({ operationId }) => operationId)).toEqual([]);
      const post = (path: string, body: string) => request(path, { method: "POST", body });
      expect(
        (await post("/documents", JSON.stringify({ document: flow("größe"), expectedRevision: null })))
          .status,
      ).toBe(200);
      expect(await (await request("/documents/flow/gr%C3%B6%C3%9Fe/revisions?limit=1")).json()).toMatchObject(
        { items: [{ revision: 1 }] },
      );
      const cases = [
        [await post("/runs", '{"target":"nothing"}'), "unknown_document"],
        [await post("/runs", '{"target":5}'), "invalid_input"],
        [await post("/runs", "{"), "parse_error"],
        [await post("/documents/apply", '{"dryRun":"false"}'), "invalid_input"],
        [await request("/documents/flow/%E0"), "not_found"],
        [await request("/nowhere"), "not_found"],
      ] as const;
      for (const [response, code] of cases)
        expect(await response.json()).toMatchObject({ data: { problems: [{ code }] } });
    });

    test("a fault of ours is logged, and not shown", async () => {
      const { api, request } = await setUp();
      api.inquire.mockRejectedValue(new Error("inner workings"));
      const response = await request("/trpc/inquiries.test", { method: "POST", body: '{"asset":"files"}' });
      expect(response.status).toBe(500);
      expect(await response.text()).not.toMatch(/inner workings|stack/);
      expect(api.log.join()).toContain("inner workings");
    });

    test("an inquiry is given up with its request", async () => {
      const { api, request } = await setUp();
      const client = new AbortController();
      api.inquire.mockImplementation(async (_kind, _question, { signal }) => {
        client.abort();
        await vi.waitFor(() => expect(signal.aborted).toBe(true));
      });
      const response = await request("/inquiries/test", {
        method: "POST",
        body: '{"asset":"files"}',
        signal: client.signal,
      });
      expect(response.status).toBe(200);
    });
  });
});
