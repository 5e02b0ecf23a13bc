import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const REGIONS = Array.from({ length: 50 }, (_, index) => `R${String(index).padStart(2, "0")}`);
const CUSTOMERS = 100_000;
const NOTES = ["", "", "", "gift", "rush order", '"left at door, side"', "call first"];

export function write(directory: string, name: string, text: string | Uint8Array): void {
  mkdirSync(dirname(join(directory, name)), { recursive: true });
  writeFileSync(join(directory, name), text);
}

export function lines(count: number, line: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
}

export function dayOf(index: number): string {
  return new Date(Date.UTC(2025, 0, 1 + index)).toISOString().slice(0, 10);
}

/** Writes a project with one folder asset and these flows. */
export function writeProject(directory: string, flows: readonly object[]): void {
  const documents = [{ kind: "asset", name: "files", type: "folder", path: "." }, ...flows];
  write(directory, "sluice.yaml", documents.map((each) => JSON.stringify(each)).join("\n---\n"));
}

/** Makes data once, since most of it takes longer to write than to read. */
export async function once(directory: string, make: () => unknown): Promise<void> {
  if (existsSync(join(directory, ".complete"))) return;
  await make();
  write(directory, ".complete", "");
}

/** A year of sales in daily files, and the customers. The same on every machine. */
export function writeSales(directory: string, rows: number): void {
  let seed = 20250101;
  const pick = (choices: number): number => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * choices);
  };
  const digits = (choices: number, width: number): string => String(pick(choices)).padStart(width, "0");
  const customers = lines(CUSTOMERS, (index) => `${index + 1},S${pick(8)},0.${digits(30, 2)}`);
  write(directory, "customers.csv", `id,segment,discount\n${customers}`);
  for (let index = 0; index < 365; index++) {
    const day = dayOf(index);
    const sale = (): string =>
      `${day},R${digits(50, 2)},${pick(CUSTOMERS) + 1},SKU-${digits(20_000, 6)},${pick(9) + 1},` +
      `${pick(500) + 1}.${digits(100, 2)},${NOTES[pick(NOTES.length)]}`;
    const header = "sold_on,region,customer_id,sku,qty,price,note\n";
    write(directory, `sales/${day}.csv`, header + lines(Math.ceil(rows / 365), sale));
  }
}

const money = { type: "DECIMAL", precision: 9, scale: 2 };
const DECLARED = {
  sales: [
    { name: "sold_on", type: "DATE" },
    { name: "region", type: "STRING" },
    { name: "customer_id", type: "LONG" },
    { name: "sku", type: "STRING" },
    { name: "qty", type: "INTEGER" },
    { name: "price", ...money },
    { name: "note", type: "STRING" },
  ],
  customers: [
    { name: "id", type: "LONG" },
    { name: "segment", type: "STRING" },
    { name: "discount", ...money },
  ],
};

export function revenueFlow(name: string, declared: boolean, asset = "files"): object {
  const source = (table: keyof typeof DECLARED, entity: string): object => ({
    name: table,
    type: "source",
    asset,
    entity,
    ...(declared && { columns: DECLARED[table] }),
  });
  const derived = { gross: "qty * price", net: "gross * (1 - discount)" };
  const totals = { orders: "COUNT(*)", gross: "SUM(gross)", net: "SUM(net)" };
  const columns = (all: object): object[] =>
    Object.entries(all).map(([column, expression]) => ({ name: column, expression }));
  return {
    kind: "flow",
    name,
    parameters: [
      { name: "region", default: "R07" },
      { name: "day", type: "DATE_RANGE", default: "all" },
    ],
    operators: [
      source("sales", "sales/${day}.csv"),
      source("customers", "customers.csv"),
      { name: "local", type: "filter", input: "sales", condition: "region = $region" },
      { name: "joined", type: "lookup", input: "local", lookup: "customers", condition: "customer_id = id" },
      { name: "priced", type: "expression", input: "joined", columns: columns(derived) },
      {
        name: "sums",
        type: "aggregate",
        input: "priced",
        groupBy: ["sold_on", "segment"],
        columns: columns(totals),
      },
      {
        name: "out",
        type: "target",
        input: "sums",
        asset,
        entity: "out/${region}.parquet",
        mode: "replace",
      },
    ],
  };
}
