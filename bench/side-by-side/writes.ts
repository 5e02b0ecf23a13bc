// Each way of writing files, beside a script that has DuckDB write the same rows.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { duckdb, race, run, sluice } from "./race";
import type { Settings } from "./reference";
import { copyFlow, emptyCache, HEADER, row } from "./shapes";
import { lines, once, write, writeProject } from "./workload";

interface Write {
  readonly title: string;
  readonly target: { readonly entity: string } & Record<string, unknown>;
  /** The script's rows and options, if it does more than copy all.parquet. */
  readonly select?: string;
  readonly options?: string;
  /** The destination's content before the run. The source is then few.parquet, whose first half is also in there. */
  readonly existing?: string;
}

const appended = (file: string): string => `FROM '${file}' UNION ALL FROM 'few.parquet'`;
const merged = (file: string): string =>
  `FROM '${file}' ANTI JOIN 'few.parquet' USING (id) UNION ALL FROM 'few.parquet'`;
const changing = (mode: "append" | "merge", format: string): Write => ({
  title: `${mode === "append" ? "Append" : "Merge"} 10,000 rows, 2 million in ${format}`,
  target: { entity: `out/all.${format}`, mode, ...(mode === "merge" && { keys: ["id"] }) },
  select: (mode === "append" ? appended : merged)(`all.${format}`),
  existing: `all.${format}`,
});

export const WRITES: Record<string, Write> = {
  "to-csv": { title: "2 million rows to CSV", target: { entity: "out/all.csv" } },
  "to-gzip": { title: "2 million rows to gzip", target: { entity: "out/all.csv.gz" } },
  "to-json": { title: "2 million rows to JSON Lines", target: { entity: "out/all.jsonl" } },
  "to-parts": {
    title: "2 million rows to 977 partitions",
    target: { entity: "out/all/", format: "parquet", partitionBy: ["name"] },
    options: "(FORMAT parquet, PARTITION_BY name)",
  },
  "append-csv": changing("append", "csv"),
  "append-parquet": changing("append", "parquet"),
  "merge-csv": changing("merge", "csv"),
  "merge-parquet": changing("merge", "parquet"),
};

export async function writing(name: string, { data, rounds }: Settings): Promise<void> {
  const { title, target, select = "FROM 'all.parquet'", options = "", existing } = WRITES[name]!;
  const directory = join(data, "writes");
  await once(directory, () => {
    write(directory, "all.csv", HEADER + lines(2e6, row));
    write(
      directory,
      "few.csv",
      HEADER + lines(1e4, (index) => row(2e6 - 5000 + index).replace("name", "new")),
    );
    for (const file of ["all", "few"])
      run(duckdb(`COPY (FROM '${file}.csv') TO '${file}.parquet'`), directory);
  });
  writeProject(directory, [copyFlow(existing ? "few.parquet" : "all.parquet", target)]);
  const before = (): void => {
    emptyCache(directory);
    if (existing) copyFileSync(join(directory, existing), join(directory, target.entity));
  };
  const entrants = [
    {
      name: "DuckDB script",
      directory,
      command: duckdb(`COPY (${select}) TO '${target.entity}' ${options}`),
    },
    { name: "Sluice", directory, command: sluice("run", "copy"), before },
  ];
  const written = target.entity.replace(/\/$/, "/**/*.parquet");
  race(
    title,
    entrants,
    `SELECT count(*), sum(hash(CAST(id AS BIGINT), name, price)) FROM '${written}'`,
    rounds,
  );
}
