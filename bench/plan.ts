// Times the queue and plans on a running server: `npx tsx bench/plan.ts [--postgres] [--steps 2000]`.
import { readdirSync, writeFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build, liveSite } from "../apps/cli/test/live-site";
import { startPostgres } from "../packages/testing/src/postgres";

const { values: options } = parseArgs({
  options: {
    postgres: { type: "boolean" },
    steps: { type: "string", default: "2000" },
    profile: { type: "string" },
  },
});
const LARGE = Number(options.steps);

/** The least that is still a whole run: it reads a file of one row and publishes another. */
const copy = {
  kind: "flow",
  name: "copy",
  parameters: [{ name: "n", default: "0" }],
  operators: [
    { name: "rows", type: "source", asset: "place", entity: "in.csv" },
    { name: "out", type: "target", input: "rows", asset: "place", entity: "out/${n}.csv", mode: "replace" },
  ],
};

const SHAPES: Record<string, (n: number) => object> = {
  "flows side by side": (n) => ({ flow: "copy", overrides: { n: String(n) } }),
  "flows in a chain": (n) => ({ flow: "copy", overrides: { n: String(n) }, after: n ? [`s${n - 1}`] : [] }),
  "assignments in a chain": (n) => ({ assign: { last: String(n) }, after: n ? [`s${n - 1}`] : [] }),
};

function planOf(shape: string, count: number): { name: string; [key: string]: unknown } {
  const steps = Array.from({ length: count }, (_, n) => ({ name: `s${n}`, ...SHAPES[shape]!(n) }));
  const name = `${shape.replaceAll(" ", "_")}_${count}`;
  return { kind: "plan", name, parameters: [{ name: "last", default: "" }], steps };
}

const median = (all: number[]): number => all.toSorted((a, b) => a - b)[all.length >> 1]!;

build();
const postgres = options.postgres ? await startPostgres({ fsync: "on" }) : undefined;
const site = await liveSite({ SLUICE_LOG_LEVEL: "warn", ...(postgres && { DATABASE_URL: postgres.url }) });

/** From the request that starts it to the reply that says it has ended, and how long it was in the queue. */
async function time(target: string, repeats: number): Promise<{ ms: number; queued: number }> {
  const [whole, queued]: [number[], number[]] = [[], []];
  for (let n = 0; n < repeats; n++) {
    const start = performance.now();
    const run = await site.ended((await site.call("/runs", { target })).id);
    if (run.status !== "succeeded") throw new Error(`${target} ${run.status}: ${run.error}`);
    whole.push(performance.now() - start);
    queued.push(Date.parse(run.startedAt) - Date.parse(run.queuedAt));
  }
  return { ms: Math.round(median(whole)), queued: median(queued) };
}

try {
  await site.start("serve", {}, options.profile ? ["--cpu-prof", `--cpu-prof-dir=${options.profile}`] : [])
    .ready;
  writeFileSync(join(site.files, "in.csv"), "a\n1\n");
  await site.save([site.place, copy, ...Object.keys(SHAPES).map((shape) => planOf(shape, 20))]);
  console.log(
    `${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)}`,
  );
  await time(planOf("flows side by side", 20).name, 3);
  const single = await time("copy", 21);
  console.log(`One flow: ${single.ms} ms, of which ${single.queued} ms in the queue (medians)`);
  for (const shape of Object.keys(SHAPES)) {
    const small = await time(planOf(shape, 20).name, 7);
    console.log(`20 ${shape}: ${small.ms} ms`);
    if (LARGE <= 20) continue;
    await site.save([planOf(shape, LARGE)]);
    const { ms } = await time(planOf(shape, LARGE).name, 1);
    console.log(`${LARGE} ${shape}: ${ms} ms, ${(ms / small.ms).toFixed(0)} times as long`);
  }
  const written = readdirSync(join(site.files, "out")).length;
  if (written !== Math.max(20, LARGE)) throw new Error(`${written} files were written.`);
} finally {
  await site.close("SIGTERM");
  await postgres?.stop();
}
