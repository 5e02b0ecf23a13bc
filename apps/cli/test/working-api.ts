import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type Database, openDatabase, workspaces } from "@sluice/db";
import { writeFiles } from "@sluice/testing";
import { Worker, type WorkerOptions } from "@sluice/worker";
import { expect, onTestFinished, vi } from "vitest";
import { apiOn } from "../../../packages/api/test/harness";
import { migrationsFolder, type TestDatabase } from "../../../packages/db/test/databases";

export const patiently = { timeout: 30_000, interval: 10 };

/** A flow that appends one row with these columns to `entity`. */
export function appending(name: string, entity: string, columns: Record<string, string>, more: object = {}) {
  const derived = Object.entries(columns).map(([column, expression]) => ({ name: column, expression }));
  const operators = [
    { name: "rows", type: "source", asset: "files", entity: "in.csv" },
    { name: "made", type: "expression", input: "rows", columns: derived },
    { name: "kept", type: "shape", input: "made", rules: [{ keep: Object.keys(columns) }] },
    { name: "out", type: "target", input: "kept", asset: "files", entity, mode: "append" },
  ];
  return { kind: "flow", name, operators, ...more };
}

/** Another system, which the task `call` reaches at `/${word}`. A test decides which calls fail and which hang. */
async function otherSystem() {
  const calls: string[] = [];
  const [failing, holding] = [new Set<string>(), new Map<string, Promise<void>>()];
  const server = createServer((request, response) => {
    const word = decodeURIComponent(request.url!.slice(1));
    calls.push(word);
    void Promise.resolve(holding.get(word)).then(() =>
      response.writeHead(failing.has(word) ? 400 : 200).end("{}"),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const http = { kind: "task", type: "http", asset: "other", method: "POST" };
  return {
    calls,
    failing,
    /** Gives the function that lets the calls answer. */
    hold(word: string) {
      let release!: () => void;
      holding.set(word, new Promise((resolve) => (release = resolve)));
      return release;
    },
    called: (word: string) => vi.waitFor(() => expect(calls).toContain(word), patiently),
    documents: [
      {
        kind: "asset",
        name: "other",
        type: "http",
        url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      },
      { ...http, name: "call", path: "/${word}", parameters: [{ name: "word", default: "hello" }] },
      { ...http, name: "alarm", path: "/alarm", body: "${SYS.ERROR}" },
    ],
  };
}

/** A workspace behind the real API, with real workers to start and one clock for both. */
export async function workingApi(current: TestDatabase, documents: readonly object[] = []) {
  await current.database.db.delete(workspaces);
  const { services, clock, newWorkspace, log } = apiOn(current);
  const workspace = await newWorkspace();
  const { admin: api } = workspace;
  const { baseDirectory: files } = services.foldersOf(workspace.id);
  mkdirSync(files, { recursive: true });
  writeFiles(files, { "in.csv": "a\n1\n" });
  const other = await otherSystem();

  async function save(given: readonly any[], more: object = {}) {
    const { versions } = await api.workspaces.get();
    const changes = given.map((document) => ({
      document,
      expectedRevision: versions[`${document.kind}/${document.name}`]?.revision ?? null,
    }));
    return api.documents.saveMany({ save: changes, ...more });
  }
  await save([...other.documents, ...documents], { refuseProblems: true });

  /** On PostgreSQL it has connections of its own, like another process. */
  async function startWorker(options: Partial<WorkerOptions> = {}) {
    const own: Database | undefined = current.url
      ? await openDatabase({ url: current.url, directory: "", migrationsFolder })
      : undefined;
    const child = {
      entry: join(import.meta.dirname, "../dist/child.js"),
      memoryLimitBytes: 2 ** 28,
      env: {},
    };
    const site = { ...services, database: own ?? current.database, child };
    const worker = await Worker.start(site, { slots: 1, now: () => clock.now, ...options });
    onTestFinished(async () => {
      await worker.stop(0);
      await own?.close();
      expect(log.filter((line) => line.includes('"level":50'))).toEqual([]);
    });
    return worker;
  }

  async function ended({ id }: { id: string }) {
    let { run } = await api.runs.watch({ id });
    while (!run.finishedAt) ({ run } = await api.runs.watch({ id, version: run.version }));
    return run;
  }

  /** Oldest first. */
  const list = async (filter: Parameters<typeof api.runs.list>[0]) =>
    (await api.runs.list({ limit: 1000, ...filter })).items.toReversed();

  return {
    ...workspace,
    api,
    clock,
    files,
    other,
    save,
    startWorker,
    ended,
    list,
    childrenOf: async ({ id }: { id: string }) =>
      Object.fromEntries((await list({ parent: id })).map(({ step, status }) => [step!, status])),
    rowsOf: (name: string) => readFileSync(join(files, name), "utf8").trimEnd().split("\n").slice(1),
  };
}
