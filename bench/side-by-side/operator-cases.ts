/** One operator at work, and the SQL that a DuckDB user would write for the same rows, in any order. */
export interface OperatorCase {
  /** Over the sources `a` and `b`, which are large, `few` and `nested`. The last is named `op`, and reads `a` by default. */
  readonly operators: readonly object[];
  /** By output of the flow. The peer may first run `setUp`. */
  readonly sql: string | Readonly<Record<string, string>>;
  readonly setUp?: string;
  readonly parameters?: readonly object[];
}

/** `a` and `b` have half of their rows in common, and `few` has each of 100,000 customers twice. */
export function inputsOf(rows: number): Record<string, string> {
  const sales = (from: number): string => `
    SELECT i AS id, CAST(hash(i) % 100000 AS BIGINT) AS customer, DATE '2025-01-01' + CAST(hash(i, 1) % 365 AS INTEGER) AS day,
      'R' || hash(i, 2) % 50 AS region, 'SKU-' || hash(i, 3) % 20000 AS sku, CAST(hash(i, 4) % 9 + 1 AS INTEGER) AS qty,
      CAST(hash(i, 5) % 50000 / 100 AS DECIMAL(9,2)) AS price
    FROM range(${from}, ${from + rows}) AS t(i)`;
  return {
    a: sales(0),
    b: `${sales(rows / 2)} ORDER BY hash(id, 6)`,
    few: "SELECT i // 2 AS customer, i % 2 AS version, 'S' || hash(i) % 8 AS segment FROM range(200000) AS t(i)",
    nested: `SELECT i AS id, [{n: k, sku: 'SKU-' || hash(i, k) % 20000} FOR k IN range(1 + i % 5)] AS items FROM range(${rows / 3}) AS t(i)`,
  };
}

const op = (type: string, keys: object = {}): object[] => [{ type, ...keys }];
const columns = (all: Record<string, string>): { columns: object[] } => ({
  columns: Object.entries(all).map(([name, expression]) => ({ name, expression })),
});
const keep = (...names: string[]): object => ({ name: "kept", type: "shape", rules: [{ keep: names }] });
const lookup = (onMany: string): object[] => op("lookup", { lookup: "few", using: ["customer"], onMany });
const joined = (few: string): string =>
  `SELECT a.*, version, segment FROM a LEFT JOIN ${few} USING (customer)`;
const oneOfEach = (order: string): string =>
  joined(`(SELECT DISTINCT ON (customer) * FROM few ORDER BY version ${order})`);
const RUNNING = "SUM(qty) OVER (PARTITION BY customer ORDER BY id)";
const RANKED = "RANK() OVER (PARTITION BY region ORDER BY price DESC)";

export const OPERATOR_CASES: Readonly<Record<string, OperatorCase>> = {
  filter: {
    operators: op("filter", { condition: "qty > 4 AND sku LIKE '%7'" }),
    sql: "FROM a WHERE qty > 4 AND sku LIKE '%7'",
  },
  expression: {
    operators: op(
      "expression",
      columns({ gross: "qty * price", code: "LOWER(sku) || region", month: "MONTH(day)" }),
    ),
    sql: "SELECT *, qty * price, lower(sku) || region, month(day) FROM a",
  },
  rules: {
    operators: op("shape", {
      rules: [
        { ofType: "STRING", expression: "LOWER(%MACRO_INPUT%)" },
        { match: "qty", cast: "LONG" },
        { match: "id", cast: "STRING" },
        { match: "*", case: "upper" },
      ],
    }),
    sql: "SELECT * REPLACE (lower(region) AS region, lower(sku) AS sku, qty::BIGINT AS qty, id::TEXT AS id) FROM a",
  },
  aggregate: {
    operators: op("aggregate", {
      groupBy: ["customer"],
      ...columns({ n: "COUNT(*)", spent: "SUM(price)", days: "COUNT(DISTINCT day)" }),
    }),
    sql: "SELECT customer, count(*), sum(price), count(DISTINCT day) FROM a GROUP BY ALL",
  },
  "aggregate, LAST": {
    operators: op("aggregate", { groupBy: ["customer"], ...columns({ sku: "LAST(sku)" }) }),
    sql: "SELECT customer, arg_max(sku, id) FROM a GROUP BY ALL",
  },
  join: { operators: op("join", { left: "a", right: "b", using: ["id"] }), sql: "FROM a JOIN b USING (id)" },
  "join, full": {
    operators: op("join", { left: "a", right: "b", using: ["id"], how: "full" }),
    sql: "FROM a FULL JOIN b USING (id)",
  },
  "lookup, fail": {
    operators: [
      { name: "one", type: "filter", input: "few", condition: "version = 1" },
      { type: "lookup", input: "a", lookup: "one", using: ["customer"] },
    ],
    sql: joined("(FROM few WHERE version = 1)"),
  },
  "lookup, first": { operators: lookup("first"), sql: oneOfEach("ASC") },
  "lookup, last": { operators: lookup("last"), sql: oneOfEach("DESC") },
  "lookup, all": { operators: lookup("all"), sql: joined("few") },
  "lookup, large": {
    operators: op("lookup", { lookup: "b", using: ["id"] }),
    sql: "FROM a LEFT JOIN b USING (id)",
  },
  split: {
    operators: op("split", {
      branches: [
        { name: "low", condition: "qty < 3" },
        { name: "mid", condition: "qty < 7" },
      ],
    }),
    sql: {
      "op.low": "FROM a WHERE qty < 3",
      "op.mid": "FROM a WHERE qty BETWEEN 3 AND 6",
      "op.unmatched": "FROM a WHERE qty > 6",
    },
  },
  union: { operators: op("union", { inputs: ["a", "b"] }), sql: "FROM a UNION ALL FROM b" },
  intersect: { operators: op("intersect", { inputs: ["a", "b"] }), sql: "FROM a INTERSECT FROM b" },
  minus: { operators: op("minus", { inputs: ["a", "b"] }), sql: "FROM a EXCEPT FROM b" },
  distinct: {
    operators: [keep("customer", "qty"), ...op("distinct")],
    sql: "SELECT DISTINCT customer, qty FROM a",
  },
  "distinct, by": {
    operators: op("distinct", { by: ["customer"] }),
    sql: "SELECT DISTINCT ON (customer) * FROM a ORDER BY id",
  },
  sort: {
    operators: op("sort", { by: ["region", "price desc"] }),
    sql: "FROM a ORDER BY region, price DESC",
  },
  "sort, limit": {
    operators: [{ name: "sorted", type: "sort", by: ["price desc"] }, ...op("limit", { rows: 100 })],
    sql: "FROM a ORDER BY price DESC, id LIMIT 100",
  },
  pivot: {
    operators: op("pivot", { groupBy: ["sku"], on: "region", expression: "SUM(qty)" }),
    sql: "PIVOT a ON region USING sum(qty)::BIGINT GROUP BY sku",
  },
  unpivot: {
    operators: [keep("id", "region", "sku"), ...op("unpivot", { match: "/region|sku/" })],
    sql: "UNPIVOT (SELECT id, region, sku FROM a) ON region, sku",
  },
  flatten: {
    operators: op("flatten", { input: "nested", column: "items" }),
    sql: "SELECT id, unnest(items, recursive := true) FROM nested",
  },
  windows: {
    operators: op("expression", columns({ running: RUNNING, place: RANKED })),
    sql: `SELECT *, ${RUNNING}::BIGINT, ${RANKED} FROM a`,
  },
  "check, condition": {
    operators: op("check", { condition: "qty > 0" }),
    setUp: "SELECT error('bad') FROM a WHERE NOT coalesce(qty > 0, false)",
    sql: "FROM a",
  },
  "check, unique": {
    operators: op("check", { unique: ["id"] }),
    setUp: "SELECT error('repeated') FROM a GROUP BY id HAVING count(*) > 1",
    sql: "FROM a",
  },
  assign: {
    operators: op("assign", { parameter: "latest", expression: "day" }),
    parameters: [{ name: "latest", type: "DATE", default: "2000-01-01", inOut: "max" }],
    setUp: "SELECT max(day) FROM a",
    sql: "FROM a",
  },
};
