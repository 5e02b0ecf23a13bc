import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describeWith, freePort, repositoryRoot, scratchFolder, startPostgres } from "@sluice/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { readSettings } from "../src/server/settings";

const main = join(repositoryRoot, "apps/cli/dist/main.js");

const patiently = { timeout: 40_000, interval: 50 };
const appending = {
  kind: "flow",
  name: "copy",
  parameters: [{ name: "least", type: "LONG", default: "1" }],
  operators: [
    { name: "rows", type: "source", asset: "files", entity: "in.csv" },
    { name: "kept", type: "filter", input: "rows", condition: "n >= $least" },
    { name: "out", type: "target", input: "kept", asset: "files", entity: "out.csv", mode: "append" },
  ],
};

/** A data folder with an admin, and ways to start processes on it and to call the one that serves. */
async function site(more: Record<string, string> = {}) {
  const env = {
    PATH: process.env.PATH,
    SLUICE_DATA: scratchFolder(),
    PORT: String(await freePort()),
    ...more,
  };
  const url = `http://127.0.0.1:${env.PORT}`;
  const command = (args: string[], extra = {}) =>
    spawnSync(process.execPath, [main, ...args], { env: { ...env, ...extra }, encoding: "utf8" });
  const token = command(["admin", "--email", "ada@example.com", "--workspace", "dev"]).stdout.trim();

  async function start(args: string[], extra = {}) {
    const child = spawn(process.execPath, [main, ...args], { env: { ...env, ...extra } });
    const started = { child, exited: once(child, "exit"), output: "" };
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (started.output += data));
    onTestFinished(async () => {
      child.kill("SIGKILL");
      await started.exited;
    });
    await vi.waitFor(() => expect(started.output).toContain("ready"), patiently);
    return started;
  }
  const send = (method: string, path: string, body?: string, headers = {}) =>
    fetch(`${url}/api/v1${path}`, {
      method,
      body,
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json", ...headers },
    });
  const get = async (path: string): Promise<any> => (await send("GET", path)).json();
  const post = async (path: string, body: object): Promise<any> =>
    (await send("POST", path, JSON.stringify(body))).json();
  async function ended(id: string) {
    let { run } = await get(`/runs/${id}/watch`);
    while (!run.finishedAt) ({ run } = await get(`/runs/${id}/watch?version=${run.version}`));
    return run;
  }
  async function addFlow() {
    await send("PUT", "/files/upload?asset=files&path=in.csv", "n\n1\n2\n3\n");
    await post("/documents", { document: appending, expectedRevision: null });
  }
  const download = async (id: string) => (await send("GET", `/files/download?run=${id}&operator=out`)).text();
  return { env, url, command, start, send, get, post, ended, addFlow, download };
}

test("ending npm start ends the server", async () => {
  const { env, url } = await site();
  const scripts = { start: `node "${main}" serve --api-only` };
  const cwd = scratchFolder({ "package.json": JSON.stringify({ scripts }) });
  const npm = spawn("npm", ["start", "--no-update-notifier"], { cwd, env, stdio: "ignore" });
  onTestFinished(() => void npm.kill());
  await vi.waitFor(async () => expect((await fetch(`${url}/readyz`)).status).toBe(200), patiently);
  npm.kill();
  await vi.waitFor(() => expect(fetch(`${url}/healthz`)).rejects.toThrow("fetch failed"), patiently);
});

test("a server fills the cache when it is idle, and the next run reads from it", async () => {
  const { env, start, send, get, post, ended, addFlow, download } = await site();
  await start(["serve", "--api-only"]);
  await addFlow();
  const rows = `1,${"x".repeat(1000)}\n`.repeat(17_000);
  await send("PUT", "/files/upload?asset=files&path=in.csv&replace=true", `n,note\n${rows}7,last\n`);
  const run = async () =>
    (await ended((await post("/runs", { target: "copy", overrides: [{ name: "least", value: "2" }] })).id))
      .id;
  const copies = () =>
    readdirSync(env.SLUICE_DATA, { recursive: true, encoding: "utf8" }).filter((path) =>
      /cache.*parquet$/.test(path),
    );
  await run();
  expect(copies()).toEqual([]);
  await vi.waitFor(() => expect(copies()).toHaveLength(1), { ...patiently, interval: 500 });
  const id = await run();
  expect(JSON.stringify(await get(`/runs/${id}/logs`))).toContain("read 1 of 1 file");
  expect(await download(id)).toBe("n,note\n7,last\n7,last\n");
});

function childrenOf(pid: number | undefined) {
  return execFileSync("pgrep", ["-P", String(pid)], { encoding: "utf8" })
    .trim()
    .split("\n");
}

/** A dead process may linger as a zombie where nothing reaps orphans. */
function isRunning(pid: string) {
  return /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());
}

test("the embedded server keeps what it acknowledged through kill -9, and runs it", async () => {
  const { env, url, command, start, send, get, post, ended, addFlow, download } = await site();
  const first = await start(["serve", "--api-only"], { SLUICE_SLOTS: "0" });
  expect(first.output).toMatch(/\/setup\?token=\w/);
  const second = command(["serve", "--api-only"], { PORT: "0" });
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining("Another Sluice process")]);

  await addFlow();
  await post("/environment", { parameters: [{ name: "KEY", value: "planted-secret", secret: true }] });
  const { id } = await post("/runs", { target: "copy", overrides: [{ name: "least", value: "2" }] });
  const children = childrenOf(first.child.pid);
  first.child.kill("SIGKILL");
  await first.exited;
  await vi.waitFor(() => expect(children.filter(isRunning)).toEqual([]), patiently);

  const server = await start(["serve", "--api-only"]);
  expect(await ended(id)).toMatchObject({ status: "succeeded", rowsWritten: 2 });
  expect(await download(id)).toBe("n\n2\n3\n");
  expect((await post("/inquiries/preview", { target: "copy", output: "kept" })).rows).toEqual([
    ["1"],
    ["2"],
    ["3"],
  ]);
  expect((await get(`/runs/${id}/logs`)).items).not.toEqual([]);

  await post("/workspace/sample", {});
  expect(await ended((await post("/runs", { target: "daily_revenue" })).id)).toMatchObject({
    status: "succeeded",
  });

  const ready = await fetch(`${url}/readyz`);
  expect([ready.status, ready.headers.get("x-frame-options")]).toEqual([200, "DENY"]);
  expect(await (await fetch(`${url}/metrics`)).text()).toContain('sluice_runs{status="queued"} 0');
  expect((await send("POST", "/runs", '{"target":"copy"}', { origin: "http://localhost:1" })).status).toBe(
    403,
  );

  server.child.kill("SIGTERM");
  expect(await server.exited).toEqual([0, null]);
  const stored = readdirSync(env.SLUICE_DATA, { recursive: true, encoding: "utf8" }).map((name) =>
    join(env.SLUICE_DATA, name),
  );
  expect(
    stored.filter((path) => statSync(path).isFile() && readFileSync(path).includes("planted-secret")),
  ).toEqual([]);
});

describeWith("PostgreSQL")("on PostgreSQL", () => {
  async function sharedSite(more = {}) {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    return site({ DATABASE_URL: postgres.url, ...more });
  }

  test("two workers share a server's runs, and appends to one file take turns", async () => {
    const { command, start, post, ended, addFlow, download } = await sharedSite();
    await Promise.all([
      start(["serve", "--api-only"], { SLUICE_SLOTS: "0" }),
      start(["worker"]),
      start(["worker"]),
    ]);
    expect(command(["worker"], { SLUICE_KEY: "k".repeat(32) }).stderr).toContain("another encryption key");
    await addFlow();
    const started = await Promise.all(Array.from({ length: 8 }, () => post("/runs", { target: "copy" })));
    const runs = await Promise.all(started.map(({ id }) => ended(id)));
    expect(runs.map(({ status }) => status)).toEqual(Array(8).fill("succeeded"));
    expect(await download(started[0].id)).toBe(`n\n${"1\n2\n3\n".repeat(8)}`);
  });

  test("folder assets reach allowed roots, but not the server's data inside one", async () => {
    const root = scratchFolder({ "shared/a.csv": "a\n1\n" });
    const { start, send, post } = await sharedSite({
      SLUICE_ALLOWED_ROOTS: root,
      SLUICE_DATA: join(root, "data"),
    });
    await start(["serve", "--api-only"]);
    const asset = (path: string) => ({ kind: "asset", name: "place", type: "folder", path });
    const browse = (path: string) => post("/inquiries/browse", { asset: "place", drafts: [asset(path)] });
    expect((await browse(join(root, "shared"))).entries).toMatchObject([{ name: "a.csv" }]);
    const outside = scratchFolder();
    for (const path of [outside, join(root, "data"), ".."])
      expect((await browse(path)).data?.problems[0].code).toBe("outside_roots");

    symlinkSync(outside, join(root, "shared/link"));
    await post("/documents", { document: asset(join(root, "shared")), expectedRevision: null });
    for (const path of ["../b.csv", "link/b.csv"]) {
      expect((await send("PUT", `/files/upload?asset=place&path=${path}`, "b")).status).toBe(400);
    }
    expect(readdirSync(outside)).toEqual([]);
  });
});

test("settings default to loopback, keep keys from children, and name what is wrong", () => {
  const given = {
    SLUICE_KEY: "k".repeat(32),
    DATABASE_URL: "",
    AWS_SECRET_ACCESS_KEY: "x",
    SLUICE_CACHE: "off",
  };
  const settings = readSettings(given as never);
  expect([settings.HOST, settings.PORT, settings.DATABASE_URL]).toEqual(["127.0.0.1", 3000, undefined]);
  expect(settings.childEnvironment).toEqual({ SLUICE_CACHE: "off" });
  expect(() => readSettings({ PORT: "http" } as never)).toThrow(
    "PORT must be a whole number from 0 to 65535.",
  );
  expect(() => readSettings({ SLUICE_ALLOWED_ROOTS: "data" } as never)).toThrow("must be absolute");
});
