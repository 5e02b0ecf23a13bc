// Plain copies of inputs with other shapes than the reference workload's, each beside a script that has DuckDB do it.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { duckdb, python, race, run, sluice } from "./race";
import type { Settings } from "./reference";
import { dayOf, lines, once, write, writeProject } from "./workload";

export const HEADER = "id,name,price\n";
const DIGEST =
  "SELECT count(*), sum(hash(t)) FROM (SELECT CAST(COLUMNS(*) AS VARCHAR) FROM 'out/all.parquet') AS t";
export const row = (index: number): string => `${index},name ${index % 977},${index % 500}.25`;

interface Shape {
  readonly title: string;
  readonly entity: string;
  /** How DuckDB reads it, if not by its own detection. */
  readonly from?: string;
  /** For what DuckDB cannot read without an extension. */
  readonly pandas?: string;
  readonly make: (directory: string) => void;
}

const text = (title: string, entity: string, content: () => string | Uint8Array): Shape => ({
  title,
  entity,
  make: (directory) => write(directory, entity, content()),
});
const converted = (title: string, entity: string, rows: number): Shape => ({
  title,
  entity,
  make(directory) {
    write(directory, "plain.csv", HEADER + lines(rows, row));
    run(duckdb(`COPY (FROM 'plain.csv') TO '${entity}'`), directory);
  },
});
const wide = (cell: (column: number) => string | number): string =>
  Array.from({ length: 2000 }, (_, column) => cell(column)).join(",");
const record = (id: number): object => ({ id, name: `name ${id % 977}`, price: (id % 500) + 0.25 });
const dotted = (index: number): string => dayOf(index).split("-").toReversed().join(".");

export const SHAPES: Record<string, Shape> = {
  small: text("A file of 10 rows", "in.csv", () => HEADER + lines(10, row)),
  huge: text("One file of 5 million rows", "in.csv", () => HEADER + lines(5e6, row)),
  wide: text(
    "2,000 columns of 2,000 rows",
    "in.csv",
    () => `${wide((n) => `c${n}`)}\n${lines(2000, (index) => wide((n) => (index * n) % 1000))}`,
  ),
  quoted: text(
    "100,000 quoted texts of 1 KB",
    "in.csv",
    () => `id,text\n${lines(1e5, (index) => `${index},"${`a ""b"", ${index}\n`.repeat(70)}."`)}`,
  ),
  european: {
    ...text(
      "1 million rows with decimal commas and dotted dates",
      "in.csv",
      () => `id;day;price\n${lines(1e6, (id) => `${id};${dotted(id % 999)};${id % 500},25`)}`,
    ),
    from: "read_csv('in.csv', decimal_separator = ',', dateformat = '%d.%m.%Y')",
  },
  gzip: text("2 million rows in gzip", "in.csv.gz", () => gzipSync(HEADER + lines(2e6, row))),
  zstd: converted("2 million rows in zstd", "in.csv.zst", 2e6),
  parquet: converted("5 million rows of Parquet", "in.parquet", 5e6),
  json: text("1 million rows of JSON Lines", "in.jsonl", () =>
    lines(1e6, (id) => JSON.stringify(record(id))),
  ),
  nested: text("200,000 nested records in a JSON array", "in.json", () =>
    JSON.stringify(
      Array.from({ length: 2e5 }, (_, id) => ({ id, item: record(id), tags: ["a", `t${id % 9}`] })),
    ),
  ),
  excel: {
    title: "100,000 rows of Excel",
    entity: "in.xlsx",
    pandas: "pd.read_excel('in.xlsx').to_parquet('out/all.parquet')",
    make(directory) {
      write(directory, "plain.csv", HEADER + lines(1e5, row));
      run(pandas("pd.read_csv('plain.csv').to_excel('in.xlsx', index=False)"), directory);
    },
  },
  tiny: {
    title: "100,000 files of one row",
    entity: "in/*/*.csv",
    from: "read_csv('in/*/*.csv', auto_detect = false, header = true, buffer_size = 65536, max_line_size = 32768, columns = {id: 'BIGINT', name: 'VARCHAR', price: 'DOUBLE'})",
    make: (directory) => writeDays(directory, 1000),
  },
};

function pandas(statement: string): string[] {
  return [python("excel", "pandas", "pyarrow", "openpyxl"), "-c", `import pandas as pd; ${statement}`];
}

function writeDays(directory: string, days: number): void {
  for (let index = 0; index < days * 100; index++)
    write(directory, `in/${dayOf(Math.floor(index / 100))}/${index}.csv`, `${HEADER}${row(index)}\n`);
}

export function copyFlow(entity: string, target: object = {}, parameters: object[] = []): object {
  const usual = { asset: "files", entity: "out/all.parquet", mode: "replace" };
  const operators = [
    { name: "rows", type: "source", asset: "files", entity },
    { name: "out", type: "target", input: "rows", ...usual, ...target },
  ];
  return { kind: "flow", name: "copy", parameters, operators };
}

export const emptyCache = (directory: string): void =>
  rmSync(join(directory, ".sluice/work"), { recursive: true, force: true });

export async function shape(name: string, { data, rounds }: Settings): Promise<void> {
  const { title, entity, from = `'${entity}'`, pandas: statement, make } = SHAPES[name]!;
  const directory = join(data, name);
  await once(directory, () => make(directory));
  writeProject(directory, [copyFlow(entity)]);
  // Keeping the rows of so many files in order takes DuckDB minutes.
  const order = name === "tiny" ? "(PRESERVE_ORDER false)" : "";
  const peer = statement
    ? { name: "pandas", command: pandas(statement) }
    : { name: "DuckDB script", command: duckdb(`COPY (FROM ${from}) TO 'out/all.parquet' ${order}`) };
  const entrants = [
    { ...peer, directory, runsOnce: name === "tiny" },
    {
      name: "Sluice, first run",
      directory,
      command: sluice("run", "copy"),
      before: () => emptyCache(directory),
    },
  ];
  race(title, entrants, DIGEST, name === "small" ? rounds * 3 : rounds);
}

export async function week({ data, rounds }: Settings): Promise<void> {
  const entrants = [];
  for (const [name, folder, days] of [
    ["Alone", "week", 7],
    ["Among 100,000 files", "tiny", 1000],
  ] as const) {
    const directory = join(data, folder);
    await once(directory, () => writeDays(directory, days));
    const day = { name: "day", type: "DATE_RANGE", default: `${dayOf(0)}..${dayOf(6)}` };
    writeProject(directory, [copyFlow("in/${day}/*.csv", {}, [day])]);
    entrants.push({ name, directory, command: sluice("run", "copy") });
  }
  race("The 700 files of 7 days", entrants, DIGEST, rounds);
}
