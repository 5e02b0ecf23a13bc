import type { GroupCall } from "./dialect";
import { notOnSpark } from "./spark-refusal";

const ORDER_TERM = /^([^]*?)(?: (ASC|DESC))?(?: NULLS (FIRST|LAST))?$/;
const FRAME = / ?(?:ROWS|RANGE) BETWEEN [\w ]+$/;
const RANGE_DISTANCE = /RANGE BETWEEN [A-Z ]*\d[\w ]+$/;
const FRAMELESS = /^(?:row_number|rank|dense_rank|percent_rank|cume_dist|ntile|lag|lead)$/;

interface Key {
  readonly sql: string;
  readonly descending: boolean;
  readonly nullsFirst: boolean;
}

type Aggregate = (name: string, ...args: string[]) => string;

function keyOf(term: string): Key {
  const [, sql, direction, nulls] = ORDER_TERM.exec(term)!;
  return { sql: sql!, descending: direction === "DESC", nullsFirst: nulls === "FIRST" };
}

/** Spark's aggregates take no ORDER BY, so the values are collected with their keys and then sorted. */
function sortedValues(value: string, keys: readonly Key[], collect: (entry: string) => string): string {
  const fields = keys.map(({ sql }, index) => `, 'k${index}', ${sql}`).join("");
  const comparisons = keys.map(({ descending, nullsFirst }, index) => {
    const [a, b, nulls, less] = [`_a.k${index}`, `_b.k${index}`, nullsFirst ? -1 : 1, descending ? 1 : -1];
    return (
      `WHEN ${a} IS NULL AND ${b} IS NOT NULL THEN ${nulls} WHEN ${b} IS NULL AND ${a} IS NOT NULL THEN ${-nulls} ` +
      `WHEN ${a} < ${b} THEN ${less} WHEN ${a} > ${b} THEN ${-less}`
    );
  });
  const entries = collect(`named_struct('v', ${value}${fields})`);
  const sorted =
    keys.length > 0
      ? `array_sort(${entries}, (_a, _b) -> CASE ${comparisons.join(" ")} ELSE 0 END)`
      : entries;
  return `transform(${sorted}, _e -> _e.v)`;
}

/** The value in the first or last of the rows where `counts` holds. Rising keys need no list. */
function pick(
  end: "first" | "last",
  value: string,
  keys: readonly Key[],
  counts: string,
  aggregate: Aggregate,
): string {
  const counted = (sql: string): string => `CASE WHEN ${counts} THEN ${sql} END`;
  if (keys.length === 0 || keys.some(({ descending }) => descending)) {
    const values = sortedValues(value, keys, (entry) => aggregate("collect_list", counted(entry)));
    return `try_element_at(${values}, ${end === "first" ? 1 : -1})`;
  }
  const place = keys.map(({ sql, nullsFirst }) => `(${sql}) IS ${nullsFirst ? "NOT " : ""}NULL, ${sql}`);
  return aggregate(end === "first" ? "min_by" : "max_by", value, counted(`struct(${place.join(", ")})`));
}

function windowOf({ name, over, distinct }: GroupCall): string {
  if (over === undefined) return "";
  if (distinct) notOnSpark("DISTINCT in a window");
  if (RANGE_DISTANCE.test(over)) notOnSpark("A window's RANGE with a distance");
  return ` OVER (${FRAMELESS.test(name) ? over.replace(FRAME, "") : over})`;
}

export function sparkGroupCall(call: GroupCall): string {
  const { name, args, distinct, filter, valueOrder, argumentType } = call;
  const [value = "", other = ""] = args;
  const window = windowOf(call);
  // FILTER cannot stand in a window, and each of these functions leaves out nulls.
  const kept = (sql: string): string =>
    filter === undefined ? sql : `CASE WHEN ${filter} THEN ${sql === "*" ? 1 : sql} END`;
  const aggregate: Aggregate = (called, ...operands) =>
    `${called}(${distinct ? "DISTINCT " : ""}${operands.map(kept).join(", ")})${call.ignoreNulls ? " IGNORE NULLS" : ""}${window}`;
  const keys = (valueOrder ? [[value, ...valueOrder].join(" ")] : call.orderBy).map(keyOf);
  const values = (): string => sortedValues(value, keys, (entry) => aggregate("collect_list", entry));
  switch (name) {
    case "first":
    case "last":
      return pick(name, value, keys, "TRUE", aggregate);
    case "any_value":
      return pick("first", value, keys, `(${value}) IS NOT NULL`, aggregate);
    case "min_by":
    case "max_by": {
      const best = { sql: other, descending: name === "max_by", nullsFirst: false };
      return pick("first", value, [best, ...keys], `(${other}) IS NOT NULL`, aggregate);
    }
    case "collect_list":
      return `transform(array(${values()}), _all -> CASE WHEN size(_all) > 0 THEN _all END)[0]`;
    case "listagg":
      if (argumentType?.kind === "DOUBLE") notOnSpark("LISTAGG of a DOUBLE");
      return `transform(array(CAST(${values()} AS ARRAY<STRING>)), _all -> CASE WHEN exists(_all, _e -> _e IS NOT NULL) THEN array_join(_all, ${other}) END)[0]`;
    case "avg": {
      if (argumentType?.kind === "DOUBLE") return aggregate(name, value);
      // Spark's own mean of decimals has only four places more than they have.
      const scale = argumentType?.kind === "DECIMAL" ? argumentType.scale : 0;
      const total = aggregate("sum", `CAST(${value} AS DECIMAL(38,${scale}))`);
      const units = `CAST(replace(CAST(${total} AS STRING), '.', '') AS DOUBLE)`;
      return `try_divide(${units}, ${aggregate("count", value)} * 1e${scale})`;
    }
    default:
      return aggregate(name, ...args);
  }
}
