import { once } from "node:events";
import { join } from "node:path";
import type { LiveSite } from "../../apps/cli/test/live-site";
import { openDatabase } from "../../packages/db/src";

export const FLOWS = 1000;
const RUNS = 100_000;

export function flow(name: string, entity = "in.csv", description = ""): object {
  const operators = [
    { name: "rows", type: "source", asset: "files", entity },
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
      asset: "files",
      entity: `out/${name}.csv`,
      mode: "replace",
    },
  ];
  return { kind: "flow", name, description, parameters: [{ name: "region", default: "EU" }], operators };
}

/** Copies the one real run, since 100,000 would take hours. */
async function multiplyRun(data: string, id: string): Promise<void> {
  const migrationsFolder = join(import.meta.dirname, "../../packages/db/migrations");
  const database = await openDatabase({
    url: process.env.DATABASE_URL,
    directory: join(data, "database"),
    migrationsFolder,
  });
  const copied = `workspace_id, kind, trigger, reference_time, launch, explanation, outcome, rows_written,
    started_by, queued_at, started_at, finished_at`;
  await database.db.execute(`insert into runs (target, status, ${copied})
    select 'flow_' || n % ${FLOWS}, case when n % 50 = 0 then 'failed' else 'succeeded' end, ${copied}
    from runs, generate_series(2, ${RUNS}) n where id = '${id}'`);
  await database.db.execute("vacuum analyze");
  await database.close();
}

/** Leaves the server stopped. The flow `heavy` hashes and sorts five million rows. */
export async function fill(site: LiveSite): Promise<void> {
  const server = site.start("serve");
  await server.ready;
  await once(site.upload("in.csv").end("region,n\nUS,1\n"), "response");
  await once(site.upload("large.csv").end(`region,n\n${"US,1\nAPAC,22\n".repeat(2_500_000)}`), "response");
  await site.save([
    flow("heavy", "large.csv"),
    ...Array.from({ length: FLOWS }, (_, n) => flow(`flow_${n}`)),
  ]);
  const { id } = await site.ended((await site.call("/runs", { target: "flow_0" })).id);
  await server.kill("SIGTERM");
  await multiplyRun(site.data, id);
}
