// Times what pages ask of a server that holds 1,000 flows and 100,000 runs, with 20 users at once.
// Usage: tsx bench/load.ts [SECONDS]     With DATABASE_URL it uses that PostgreSQL database, which must be empty.
import { writeFileSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { build, liveSite } from "../apps/cli/test/live-site";
import { openDatabase } from "../packages/db/src";

const [FLOWS, RUNS, USERS] = [1000, 100_000, 20];
const SECONDS = Math.min(Number(process.argv[2] ?? 20), 300);
/** Each user opens the next page after this long, on average. */
const THINKING_MS = 1000;
const GOAL_MS = 200;
const { DATABASE_URL } = process.env;

function flow(name: string, entity = "in.csv", description = ""): object {
  const operators = [
    { name: "rows", type: "source", asset: "place", entity },
    { name: "kept", type: "filter", input: "rows", condition: "region <> $region" },
    {
      name: "priced",
      type: "expression",
      input: "kept",
      columns: [{ name: "hash", expression: "MD5(region || n)" }],
    },
    { name: "ordered", type: "sort", input: "priced", by: ["hash"] },
    {
      name: "out",
      type: "target",
      input: "ordered",
      asset: "place",
      entity: `out/${name}.csv`,
      mode: "replace",
    },
  ];
  return { kind: "flow", name, description, parameters: [{ name: "region", default: "EU" }], operators };
}

/** Copies the one real run, since 100,000 would take hours. */
async function multiplyRun(data: string, id: string): Promise<void> {
  const migrationsFolder = join(import.meta.dirname, "../packages/db/migrations");
  const database = await openDatabase({
    url: DATABASE_URL,
    directory: join(data, "database"),
    migrationsFolder,
  });
  const copied = `workspace_id, kind, trigger, reference_time, launch, explanation, outcome, rows_written,
    started_by, queued_at, started_at, finished_at`;
  await database.db.execute(`insert into runs (target, status, ${copied})
    select 'flow_' || n % ${FLOWS}, case when n % 50 = 0 then 'failed' else 'succeeded' end, ${copied}
    from runs, generate_series(2, ${RUNS}) n where id = '${id}'`);
  await database.db.execute("analyze");
  await database.close();
}

build();
const site = await liveSite(DATABASE_URL ? { DATABASE_URL } : {});
const { call } = site;
const anyFlow = (): string => `flow_${USERS + Math.floor(Math.random() * (FLOWS - USERS))}`;
const revisions = new Map<number, number>();
let runIds: string[] = [];

const PAGES: Record<string, (user: number) => Promise<unknown>> = {
  "first load": () => Promise.all([call("/me"), call("/workspace")]),
  home: () => Promise.all([call("/runs?limit=10"), call("/runs?status=failed&limit=10"), call("/schedules")]),
  runs: () => call(`/runs?cursor=${Math.ceil(Math.random() * RUNS)}`),
  "runs of a flow": () => call(`/runs?target=${anyFlow()}`),
  "a run": () => {
    const id = runIds[Math.floor(Math.random() * runIds.length)]!;
    return Promise.all([call(`/runs/${id}`), call(`/runs/${id}/watch`)]);
  },
  "a flow": () => call(`/documents/flow/${anyFlow()}`),
  "run form": () => call("/runs/explain", { target: anyFlow() }),
  "audit log": () => call("/audit"),
  async "save a flow"(user) {
    const document = flow(`flow_${user}`, "in.csv", String(Math.random()));
    const saved = await call("/documents", { document, expectedRevision: revisions.get(user) ?? 1 });
    revisions.set(user, saved.revision);
    await call("/workspace");
  },
};

async function measure(title: string): Promise<void> {
  const pages = Object.entries(PAGES).map(([name, open]) => ({ name, open, ms: [] as number[] }));
  const end = Date.now() + SECONDS * 1000;
  const browse = async (_: unknown, user: number): Promise<void> => {
    for (let turn = user; Date.now() < end; turn++) {
      await pause(Math.random() * 2 * THINKING_MS);
      const [{ open, ms }, start] = [pages[turn % pages.length]!, performance.now()];
      await open(user);
      ms.push(performance.now() - start);
    }
  };
  await Promise.all(Array.from({ length: USERS }, browse));
  console.log(`\n${title} (load average ${loadavg()[0]!.toFixed(1)} on ${availableParallelism()} cores)`);
  for (const { name, ms } of [...pages, { name: "all", ms: pages.flatMap((page) => page.ms) }]) {
    const at = (share: number): number =>
      Math.round(ms.toSorted((a, b) => a - b)[Math.floor(ms.length * share)]!);
    console.log(
      `${name.padEnd(15)} ${ms.length} opened, median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`,
    );
    if (at(0.95) > GOAL_MS) process.exitCode = 1;
  }
}

try {
  writeFileSync(join(site.files, "in.csv"), "region,n\nUS,1\n");
  writeFileSync(join(site.files, "large.csv"), `region,n\n${"US,1\nAPAC,22\n".repeat(2_500_000)}`);
  const first = site.start("serve");
  await first.ready;
  await site.save([
    site.place,
    flow("heavy", "large.csv"),
    ...Array.from({ length: FLOWS }, (_, n) => flow(`flow_${n}`)),
  ]);
  const { id } = await site.ended((await call("/runs", { target: "flow_0" })).id);
  await first.kill("SIGTERM");
  await multiplyRun(site.data, id);
  await site.start("serve").ready;
  runIds = (await call("/runs?limit=1000")).items.map((run: { id: string }) => run.id);
  for (const open of Object.values(PAGES)) await open(0);
  await measure("Idle workers");

  const measured = new AbortController();
  const heavyRuns = (async (): Promise<void> => {
    while (!measured.signal.aborted) {
      const { status, error } = await site.ended((await call("/runs", { target: "heavy" })).id);
      if (status !== "succeeded") throw new Error(error);
    }
  })();
  await Promise.all([
    heavyRuns,
    measure("While 5 million rows are hashed and sorted").finally(() => measured.abort()),
  ]);
  if (site.faults.length > 0) throw new Error(site.faults.join("\n"));
} finally {
  await site.close();
}
