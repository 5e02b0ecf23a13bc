import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { liveSite } from "../../apps/cli/test/live-site";
import { duckdb, type Entrant, python, race, ROOT, run, sluice } from "./race";
import { once, REGIONS, revenueFlow, writeProject, writeSales } from "./workload";

export interface Settings {
  readonly data: string;
  readonly rows: number;
  readonly rounds: number;
}

/** Every group's key and sums. pandas and Polars compute in floating point, so sums are rounded to their exact scale. */
export const DIGEST = `SELECT count(*), sum(hash(CAST(sold_on AS DATE), segment, CAST(orders AS BIGINT),
  CAST(round(gross * 100) AS BIGINT), CAST(round(net * 10000) AS BIGINT))) FROM read_parquet('out/*.parquet')`;

const SCHEMAS = {
  sales:
    "sold_on: 'DATE', region: 'VARCHAR', customer_id: 'BIGINT', sku: 'VARCHAR', qty: 'INTEGER', price: 'DECIMAL(9,2)', note: 'VARCHAR'",
  customers: "id: 'BIGINT', segment: 'VARCHAR', discount: 'DECIMAL(9,2)'",
};

function revenueSql(options: (table: keyof typeof SCHEMAS) => string): string {
  return `COPY (
    SELECT sold_on, segment, count(*) AS orders, sum(qty * price) AS gross, sum(qty * price * (1 - discount)) AS net
    FROM read_csv('sales/*.csv', ${options("sales")})
    LEFT JOIN read_csv('customers.csv', ${options("customers")}) ON customer_id = id
    WHERE region = 'R07' GROUP BY ALL) TO 'out/R07.parquet'`;
}

async function prepare({ data, rows }: Settings): Promise<{
  directory: string;
  entrant: (name: string, command: string[], more?: Partial<Entrant>) => Entrant;
  cold: () => void;
  warm: () => void;
}> {
  const directory = join(data, `sales-${rows}`);
  await once(directory, () => writeSales(directory, rows));
  const plan = {
    kind: "plan",
    name: "regions",
    steps: [{ name: "each", flow: "revenue", forEach: { region: REGIONS } }],
  };
  writeProject(directory, [revenueFlow("revenue", false), revenueFlow("declared", true), plan]);
  return {
    directory,
    entrant: (name, command, more) => ({ name, command, directory, ...more }),
    cold: () => rmSync(join(directory, ".sluice"), { recursive: true, force: true }),
    warm: () => void run(sluice("cache", "warm", "revenue", "--set", "region=R01"), directory),
  };
}

const script = (name: string): string => join(ROOT, `bench/peers/revenue_${name}.py`);
const frames = (name: string, ...regions: string[]): string[] => [
  python("peers", "polars", "pandas", "pyarrow"),
  script(name),
  ...regions,
];

export async function firstAndLater(settings: Settings): Promise<void> {
  const { entrant, cold } = await prepare(settings);
  const byHand = revenueSql((table) => `auto_detect = false, header = true, columns = {${SCHEMAS[table]}}`);
  const entrants = [
    entrant("Sluice, first run", sluice("run", "revenue"), { before: cold }),
    entrant("Sluice, second run (fills the cache)", sluice("run", "revenue")),
    entrant("Sluice, later run", sluice("run", "revenue")),
    entrant("Sluice, first run with declared columns", sluice("run", "declared"), { before: cold }),
    entrant("Polars", frames("polars", "R07")),
    entrant("DuckDB, hand-written schema", duckdb(byHand)),
  ];
  race("Reference workload", entrants, DIGEST, settings.rounds);
}

export async function slowerPeers(settings: Settings): Promise<void> {
  const { entrant, cold } = await prepare(settings);
  const spark = python("spark", "pyspark=4.1", "openjdk=17");
  const entrants = [
    entrant("Sluice, first run", sluice("run", "revenue"), { before: cold }),
    entrant("DuckDB, `union_by_name`", duckdb(revenueSql(() => "union_by_name = true")), { runsOnce: true }),
    entrant("pandas, `read_csv` and `concat`", frames("pandas_plain", "R07"), { runsOnce: true }),
    entrant("pandas, tuned with pyarrow", frames("pandas", "R07")),
    entrant("Spark, local", [spark, script("spark"), "R07"], { runsOnce: true }),
  ];
  race("Reference workload", entrants, DIGEST, settings.rounds);
}

export async function sweep(settings: Settings): Promise<void> {
  const { directory, entrant, cold, warm } = await prepare(settings);
  const each = ["run", "revenue", "--each", `region=${REGIONS.join(",")}`];
  const site = await liveSite({ SLUICE_LOG_LEVEL: "warn", SLUICE_ALLOWED_ROOTS: directory });
  const remote = ["env", `SLUICE_TOKEN=${site.token}`, ...sluice(...each, "--server", site.url)];
  const coldServer = (): void => {
    for (const id of readdirSync(join(site.data, "workspaces")))
      rmSync(join(site.data, "workspaces", id, "work/cache"), { recursive: true, force: true });
  };
  try {
    await site.start("serve").ready;
    await site.save([
      { ...site.place, name: "sales", path: directory },
      revenueFlow("revenue", false, "sales"),
    ]);
    // A server that has been up for a while has its workers started.
    run(remote, directory);
    const entrants = [
      entrant("Sluice, empty cache", sluice(...each), { before: cold }),
      entrant("Sluice, warm cache", sluice(...each), { before: warm }),
      entrant("Sluice, a plan's `forEach`, empty cache", sluice("run", "regions"), { before: cold }),
      entrant("Sluice on a server, empty cache (CPU and MB are the client's)", remote, {
        before: coldServer,
      }),
      entrant("Polars, a loop in one process", frames("polars", ...REGIONS), { runsOnce: true }),
    ];
    race("Sweep of 50 regions", entrants, DIGEST, settings.rounds);
  } finally {
    await site.close("SIGTERM");
  }
}
