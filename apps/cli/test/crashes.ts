// Kills processes with SIGKILL while they append new rows to a file, to S3 and to PostgreSQL, then counts the rows.
import { deepStrictEqual } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { PostgresServer } from "@sluice/testing/postgres";
import { type S3Server, textOf, uploadsWithParts } from "@sluice/testing/s3";
import { type LiveProcess, type LiveSite, liveSite } from "./live-site";

export interface CrashOptions {
  readonly moments: number;
  readonly seed: string;
  /** Two workers on PostgreSQL, or else one server on the embedded database. */
  readonly shared: boolean;
  readonly postgres: PostgresServer;
  readonly s3: S3Server;
}

const ROWS_EACH_ROUND = 200;
const VICTIMS = ["child", "worker", "server"] as const;
/** About as long as it takes from staging to the end of a run. */
const LONGEST_DELAY_MS = 150;

/** A plan of three flows with one target each, and one with all three. */
function documentsFor(bucket: string): object[] {
  const targets = (name: string): Record<string, object> => ({
    file: { asset: "place", entity: `${name}.csv` },
    s3: { asset: "lake", schema: bucket, entity: `${name}.csv` },
    table: { asset: "warehouse", entity: name },
  });
  const flow = (name: string, to: Record<string, object>) => ({
    kind: "flow",
    name,
    parameters: [{ name: "seen", type: "LONG", default: "0", inOut: "max" }],
    operators: [
      { name: "rows", type: "source", asset: "place", entity: "in/*.csv" },
      { name: "fresh", type: "filter", input: "rows", condition: "id > $seen" },
      { name: "noted", type: "assign", input: "fresh", parameter: "seen", expression: "id" },
      ...Object.entries(to).map(([each, place]) => ({
        name: each,
        type: "target",
        input: "noted",
        mode: "append",
        ...place,
      })),
    ],
  });
  const flows = [
    ...Object.entries(targets("alone")).map(([name, place]) => flow(`to_${name}`, { [name]: place })),
    flow("to_all", targets("together")),
  ];
  return [...flows, { kind: "plan", name: "load", steps: flows.map(({ name }) => ({ name, flow: name })) }];
}

function namesUnder(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, encoding: "utf8" });
  } catch {
    // A folder went while it was being listed.
    return [];
  }
}

function killChildren({ child }: LiveProcess): void {
  const { stdout } = spawnSync("pgrep", ["-P", String(child.pid)], { encoding: "utf8" });
  const pids = stdout.split("\n").filter(Boolean);
  if (pids.length > 0) spawnSync("kill", ["-9", ...pids]);
}

/** The site's processes. The first one serves, and on the embedded database it is also the worker. */
class Processes {
  readonly #starts: (() => LiveProcess)[];
  readonly #all: LiveProcess[];

  constructor(site: LiveSite, shared: boolean) {
    const worker = () => site.start("worker", { SLUICE_SLOTS: "1" });
    this.#starts = [
      () => site.start("serve", { SLUICE_SLOTS: shared ? "0" : "2" }),
      ...(shared ? [worker, worker] : []),
    ];
    this.#all = this.#starts.map((start) => start());
  }

  async ready(): Promise<void> {
    await Promise.all(this.#all.map(({ ready }) => ready));
  }

  async kill(victim: (typeof VICTIMS)[number], chance: number): Promise<void> {
    const worker = this.#all.length > 1 ? 1 + Math.floor(chance * 2) : 0;
    if (victim === "child") return killChildren(this.#all[worker]!);
    const doomed = victim === "worker" ? [worker] : [...this.#all.keys()];
    await Promise.all(doomed.map((index) => this.#all[index]!.kill()));
    for (const index of doomed) this.#all[index] = this.#starts[index]!();
    await this.ready();
  }
}

async function until(holds: () => Promise<boolean> | boolean, ms: number): Promise<boolean> {
  for (const end = Date.now() + ms; Date.now() < end; await pause(5)) if (await holds()) return true;
  return false;
}

export async function crashAndCount({ moments, seed, shared, postgres, s3 }: CrashOptions) {
  let draws = 0;
  const random = (): number =>
    createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const [bucket, warehouse] = [await s3.createBucket(), await postgres.createDatabase()];
  const site = await liveSite({
    SLUICE_LOG_LEVEL: "info",
    ...(shared && { DATABASE_URL: await postgres.createDatabase(), SLUICE_LEASE_SECONDS: "2" }),
  });
  const query = (text: string) => postgres.query(warehouse, text);
  const report = {
    kills: { child: 0, worker: 0, server: 0 },
    rounds: 0,
    takenUp: 0,
    completedFromJournal: 0,
    resumed: 0,
  };
  try {
    const processes = new Processes(site, shared);
    await processes.ready();
    const { port, user, password } = postgres;
    await site.save([
      site.place,
      { kind: "asset", name: "lake", type: "s3", endpoint: s3.endpoint },
      { kind: "connection", name: "keys", asset: "lake", accessKey: s3.accessKey, secretKey: s3.secretKey },
      {
        kind: "asset",
        name: "warehouse",
        type: "postgres",
        host: "127.0.0.1",
        port: String(port),
        database: new URL(warehouse).pathname.slice(1),
      },
      { kind: "connection", name: "login", asset: "warehouse", user, password },
      ...documentsFor(bucket),
    ]);
    mkdirSync(join(site.files, "in"));
    const scratch = join(
      site.data,
      "workspaces",
      readdirSync(join(site.data, "workspaces"))[0]!,
      "work/scratch",
    );
    const notes = (): string[] => namesUnder(scratch).filter((name) => name.endsWith("staging.jsonl"));

    /** Waits for the `count`th run to begin staging. False if the plan ends first. */
    async function staging(id: string, count: number): Promise<boolean> {
      const seen = new Set(notes());
      const wanted = seen.size + count;
      for (let turn = 1; seen.size < wanted; turn++, await pause(3)) {
        for (const name of notes()) seen.add(name);
        if (turn % 50 === 0 && (await site.call(`/runs/${id}`)).finishedAt) return false;
      }
      return true;
    }

    for (let killed = 0; killed < moments; report.rounds++) {
      const ids = Array.from({ length: ROWS_EACH_ROUND }, (_, n) => report.rounds * ROWS_EACH_ROUND + n + 1);
      writeFileSync(
        join(site.files, `in/${String(report.rounds).padStart(5, "0")}.csv`),
        `id\n${ids.join("\n")}\n`,
      );
      const { id } = await site.call("/runs", { target: "load" });
      // The second kill of a round falls on the recovery from the first.
      for (const count of [1 + Math.floor(random() * 4), 1]) {
        const [delay, chance] = [random() ** 2 * LONGEST_DELAY_MS, random()];
        if (killed === moments || !(await staging(id, count))) break;
        await pause(delay);
        const victim = VICTIMS[killed++ % VICTIMS.length]!;
        await processes.kill(victim, chance);
        report.kills[victim]++;
      }
      let run = await site.ended(id);
      // Leases this short can lapse on a busy machine, and with two kills that makes a run be given up.
      if (run.error?.includes("interrupted again and again")) {
        report.resumed++;
        await site.call(`/runs/${id}/resume`, {});
        run = await site.ended(id);
      }
      deepStrictEqual([run.status, run.error, run.rowsWritten], ["succeeded", null, 6 * ROWS_EACH_ROUND]);
      for (const step of (await site.call(`/runs?parent=${id}`)).items) {
        const log = JSON.stringify(await site.call(`/runs/${step.id}/logs`));
        report.takenUp += Number(step.claims > 1);
        report.completedFromJournal += Number(log.includes("only published what was left"));
      }
    }

    const expected = Array.from({ length: report.rounds * ROWS_EACH_ROUND }, (_, n) => String(n + 1));
    const rowsOf = (csv: string): string[] => csv.trimEnd().split("\n").slice(1);
    for (const name of ["alone", "together"]) {
      deepStrictEqual(rowsOf(readFileSync(join(site.files, `${name}.csv`), "utf8")), expected);
      deepStrictEqual(rowsOf(await textOf(s3, bucket, `${name}.csv`)), expected);
      deepStrictEqual(await query(`SELECT id FROM ${name} ORDER BY id`), expected);
    }

    const leftovers = async (): Promise<string[]> => [
      ...readdirSync(site.files).filter((name) => name.startsWith(".")),
      ...namesUnder(scratch).filter((name) => name.includes("session-") && !name.includes("inquiry")),
      ...(await uploadsWithParts(s3, bucket)),
      ...(await query(
        "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename NOT IN ('alone', 'together')",
      )),
    ];
    await until(async () => (await leftovers()).length === 0, 20_000);
    deepStrictEqual([await leftovers(), site.faults], [[], []]);
    return { ...report, rows: expected.length };
  } finally {
    await site.close();
  }
}
