// Plain copies of inputs with other shapes than the reference workload's, each beside a script that has DuckDB do it.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { duckdb, race, sluice } from "./race";
import type { Settings } from "./reference";
import { dayOf, lines, once, write, writeProject } from "./workload";

const HEADER = "id,name,price\n";
const DIGEST =
  "SELECT count(*), sum(hash(t)) FROM (SELECT CAST(COLUMNS(*) AS VARCHAR) FROM 'out/all.parquet') AS t";
const row = (index: number): string => `${index},name ${index % 977},${index % 500}.25`;

interface Shape {
  readonly title: string;
  readonly entity: string;
  /** How DuckDB reads it, if not by its own detection. */
  readonly from?: string;
  readonly make: (directory: string) => void;
}

const csv = (title: string, text: () => string): Shape => ({
  title,
  entity: "in.csv",
  make: (directory) => write(directory, "in.csv", text()),
});
const wide = (cell: (column: number) => string | number): string =>
  Array.from({ length: 2000 }, (_, column) => cell(column)).join(",");

export const SHAPES: Record<string, Shape> = {
  small: csv("A file of 10 rows", () => HEADER + lines(10, row)),
  huge: csv("One file of 5 million rows", () => HEADER + lines(5e6, row)),
  wide: csv(
    "2,000 columns of 2,000 rows",
    () => `${wide((n) => `c${n}`)}\n${lines(2000, (index) => wide((n) => (index * n) % 1000))}`,
  ),
  quoted: csv(
    "100,000 quoted texts of 1 KB",
    () => `id,text\n${lines(1e5, (index) => `${index},"${`a ""b"", ${index}\n`.repeat(70)}."`)}`,
  ),
  gzip: {
    title: "2 million rows in gzip",
    entity: "in.csv.gz",
    make: (directory) => write(directory, "in.csv.gz", gzipSync(HEADER + lines(2e6, row))),
  },
  json: {
    title: "1 million rows of JSON Lines",
    entity: "in.jsonl",
    make: (directory) =>
      write(
        directory,
        "in.jsonl",
        lines(1e6, (id) => JSON.stringify({ id, name: `name ${id % 977}`, price: (id % 500) + 0.25 })),
      ),
  },
  tiny: {
    title: "100,000 files of one row",
    entity: "in/*/*.csv",
    from: "read_csv('in/*/*.csv', auto_detect = false, header = true, buffer_size = 65536, max_line_size = 32768, columns = {id: 'BIGINT', name: 'VARCHAR', price: 'DOUBLE'})",
    make: (directory) => writeDays(directory, 1000),
  },
};

function writeDays(directory: string, days: number): void {
  for (let index = 0; index < days * 100; index++)
    write(directory, `in/${dayOf(Math.floor(index / 100))}/${index}.csv`, `${HEADER}${row(index)}\n`);
}

function copyFlow(name: string, entity: string, parameters: object[] = []): object {
  const target = { asset: "files", entity: "out/all.parquet", mode: "replace" };
  const operators = [
    { name: "rows", type: "source", asset: "files", entity },
    { name: "out", type: "target", input: "rows", ...target },
  ];
  return { kind: "flow", name, parameters, operators };
}

export async function shape(name: string, { data, rounds }: Settings): Promise<void> {
  const { title, entity, from = `'${entity}'`, make } = SHAPES[name]!;
  const directory = join(data, name);
  await once(directory, () => make(directory));
  writeProject(directory, [copyFlow("copy", entity)]);
  const before = (): void => rmSync(join(directory, ".sluice/work"), { recursive: true, force: true });
  const entrants = [
    { name: "DuckDB script", directory, command: duckdb(`COPY (FROM ${from}) TO 'out/all.parquet'`) },
    { name: "Sluice, first run", directory, command: sluice("run", "copy"), before },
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
    writeProject(directory, [copyFlow("copy", "in/${day}/*.csv", [day])]);
    entrants.push({ name, directory, command: sluice("run", "copy") });
  }
  race("The 700 files of 7 days", entrants, DIGEST, rounds);
}
