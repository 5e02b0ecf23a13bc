import { refuse } from "../expression/operand";
import { INTEGER } from "../expression/types";
import { COUNT_DIGITS } from "./aggregates";
import type { FunctionEntry } from "./definition";

function neighbour(name: "LAG" | "LEAD", direction: string, result: string): FunctionEntry {
  return {
    name,
    description: `The value some rows ${direction}, by default one, or \`otherwise\` if there is no such row.`,
    takes: { value: "same", "rows?": "fixedWhole", "otherwise?": "same" },
    defaults: ["1", "NULL"],
    returns: "same",
    sql: name.toLowerCase(),
    ordered: true,
    example: [`${name}(score, 1, 0) OVER (ORDER BY name)`, result],
  };
}

export const WINDOW_FUNCTIONS: readonly FunctionEntry[] = [
  {
    name: "ROW_NUMBER",
    description: "The row's number in its partition, from 1.",
    takes: {},
    returns: "LONG",
    sql: "row_number",
    ordered: true,
    digits: COUNT_DIGITS,
    example: ["ROW_NUMBER() OVER (PARTITION BY team)", "1, 2, 1, 2"],
  },
  {
    name: "RANK",
    description: "The row's rank. Ties share one, and leave a gap after them.",
    takes: {},
    returns: "LONG",
    sql: "rank",
    digits: COUNT_DIGITS,
    example: ["RANK() OVER (ORDER BY score DESC)", "3, 1, 1, 4"],
  },
  {
    name: "DENSE_RANK",
    description: "The row's rank, without gaps after ties.",
    takes: {},
    returns: "LONG",
    sql: "dense_rank",
    digits: COUNT_DIGITS,
    example: ["DENSE_RANK() OVER (ORDER BY score DESC)", "2, 1, 1, 3"],
  },
  {
    name: "PERCENT_RANK",
    description: "The rank on a scale from 0 to 1.",
    takes: {},
    returns: "DOUBLE",
    sql: "percent_rank",
    example: ["PERCENT_RANK() OVER (PARTITION BY team ORDER BY name)", "0.0, 1.0, 0.0, 1.0"],
  },
  {
    name: "CUME_DIST",
    description: "The fraction of rows that come no later than this one.",
    takes: {},
    returns: "DOUBLE",
    sql: "cume_dist",
    example: ["CUME_DIST() OVER (ORDER BY score)", "0.25, 0.75, 0.75, 1.0"],
  },
  {
    name: "NTILE",
    description: "The row's bucket, when the rows are dealt in order into buckets of equal size.",
    takes: { buckets: "fixedWhole" },
    returns: "INTEGER",
    sql: "ntile",
    ordered: true,
    compile: ([buckets], _, emit) => {
      if (Number(buckets!.constant!.text) < 1)
        refuse(buckets!, "bad_value", "NTILE needs at least one bucket.", "Write NTILE(4) for quartiles.");
      return emit([buckets!], INTEGER);
    },
    example: ["NTILE(2) OVER (ORDER BY name)", "1, 1, 2, 2"],
  },
  neighbour("LAG", "earlier", "0, 10, 40, 40"),
  neighbour("LEAD", "later", "40, 40, null, 0"),
  {
    name: "FIRST_VALUE",
    description: "The value in the first row of the partition, or of a stated frame.",
    takes: { value: "any" },
    returns: "same",
    sql: "first_value",
    ordered: true,
    wholePartition: true,
    example: ["FIRST_VALUE(name) OVER (PARTITION BY team)", "Ada, Ada, Cy, Cy"],
  },
  {
    name: "LAST_VALUE",
    description: "The value in the last row of the partition, or of a stated frame.",
    takes: { value: "any" },
    returns: "same",
    sql: "last_value",
    ordered: true,
    wholePartition: true,
    example: ["LAST_VALUE(name) OVER (PARTITION BY team)", "Bo, Bo, Dee, Dee"],
  },
  {
    name: "NTH_VALUE",
    description: "The value in the nth row of the partition, or of a stated frame.",
    takes: { value: "any", n: "fixedWhole" },
    returns: "same",
    sql: "nth_value",
    ordered: true,
    wholePartition: true,
    example: ["NTH_VALUE(name, 2) OVER (ORDER BY name)", "Bo, Bo, Bo, Bo"],
  },
  {
    name: "FILL_DOWN",
    aliases: ["FILL"],
    description: "The value, or where it is null the nearest earlier one that is not.",
    takes: { value: "any" },
    returns: "same",
    sql: "last_value",
    ordered: true,
    ignoresNulls: true,
    example: ["FILL_DOWN(score) OVER ()", "10, 40, 40, 40"],
  },
];
