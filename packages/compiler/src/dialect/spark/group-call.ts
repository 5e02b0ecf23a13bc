import type { GroupCall } from "../dialect";
import { bind } from "./literals";
import { notOnSpark } from "./refusal";
import { DOUBLE_TEXT } from "./spelling";

const ORDER_TERM = /^([^]*?)(?: (ASC|DESC))?(?: NULLS (FIRST|LAST))?$/;
const FRAME = / ?(?:ROWS|RANGE) BETWEEN [\w ]+$/;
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

/** Of several, the one seen first. Sorting brings equal values together, each run with its first place at its head. */
function mostFrequent(values: string): string {
  const sorted = `array_sort(filter(transform(${values}, (_v, _i) -> named_struct('v', _v, 'i', _i)), _e -> _e.v IS NOT NULL))`;
  const heads =
    "filter(transform(_all, (_e, _i) -> if(_i = 0 OR _e.v <> _all[_i - 1].v, _i, -1)), _i -> _i >= 0)";
  const runs =
    "transform(_heads, (_h, _i) -> struct(_h - coalesce(get(_heads, _i + 1), size(_all)) AS fewer, _all[_h].i AS i, _all[_h].v AS v))";
  return bind("_all", sorted, bind("_heads", heads, `array_min(${runs}).v`));
}

/** Spark's own median takes no frame. */
function middleOf(values: string): string {
  const middle = "get(_all, (size(_all) - 1) div 2) / 2 + get(_all, size(_all) div 2) / 2";
  return bind("_all", `array_sort(${values})`, middle);
}

function windowOf({ name, over }: GroupCall): string {
  if (over === undefined) return "";
  return ` OVER (${FRAMELESS.test(name) ? over.replace(FRAME, "") : over})`;
}

export function sparkGroupCall(call: GroupCall): string {
  const { name, args, distinct, filter, valueOrder, argumentType } = call;
  const [value = "", other = ""] = args;
  const window = windowOf(call);
  // FILTER cannot stand in a window, and each of these functions leaves out nulls.
  const kept = (sql: string): string =>
    filter === undefined ? sql : `CASE WHEN ${filter} THEN ${sql === "*" ? 1 : sql} END`;
  const isDistinctWindow = distinct && call.over !== undefined;
  const aggregate: Aggregate = (called, ...operands) => {
    const sql = `${called}(${distinct && !isDistinctWindow ? "DISTINCT " : ""}${operands.map(kept).join(", ")})${call.ignoreNulls ? " IGNORE NULLS" : ""}${window}`;
    if (!isDistinctWindow) return sql;
    return called === "collect_list"
      ? `array_distinct(${sql})`
      : notOnSpark(`${name.toUpperCase()} with DISTINCT in a window`);
  };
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
      return bind("_all", values(), "CASE WHEN size(_all) > 0 THEN _all END");
    case "listagg": {
      if (argumentType?.kind === "FLOAT") notOnSpark("A FLOAT as text");
      const text =
        argumentType?.kind === "DOUBLE" ? DOUBLE_TEXT.replaceAll("@0", "_x") : "CAST(_x AS STRING)";
      const joined = `CASE WHEN exists(_all, _e -> _e IS NOT NULL) THEN array_join(_all, ${other}) END`;
      return bind("_all", `transform(${values()}, _x -> ${text})`, joined);
    }
    case "mode":
      return mostFrequent(values());
    case "median":
      return call.over?.match(/ORDER BY|BETWEEN/)
        ? middleOf(aggregate("collect_list", value))
        : aggregate(name, value);
    case "percentile":
      if (call.over !== undefined) notOnSpark("PERCENTILE in a window");
      return `percentile(${distinct ? "DISTINCT " : ""}${kept(value)}, ${other})`;
    case "count":
      return isDistinctWindow ? `size(${aggregate("collect_list", value)})` : aggregate(name, ...args);
    default:
      return aggregate(name, ...args);
  }
}
