/** The SQL around expressions in which engines differ. */
export interface RelationalSql {
  /** A number that grows with each row, in the order in which a query gives them. */
  readonly rowPosition: string;
  /**
   * Whether pieces of a source are read in any order. Its view then numbers the rows itself, and a folder of part
   * files is put in order only by a sort.
   */
  readonly readsInPieces: boolean;
  /** Whether `LIMIT` without `ORDER BY` takes the first rows. */
  readonly limitsInOrder: boolean;
  /** Engines limit a query's depth, and take more than linear time to plan it. Past this many steps, rows go into a table. */
  readonly maxWeight: number;
  /** Whether a step stands inside the query that reads it, rather than before it in a `WITH`. */
  readonly nestsSteps: boolean;
  /** The clause that makes one group of all rows, even of none. */
  readonly oneGroup: string;
  /** A table for `FROM` that the engine moves no condition into. */
  readonly fenced: (table: string) => string;
  readonly list: (elements: readonly string[]) => string;
  /** The element at a position that `unnest` gave. */
  readonly elementAt: (list: string, position: string) => string;
  /** A record of these columns, each under its own name. */
  readonly record: (ids: readonly string[]) => string;
  readonly recordField: (record: string, quotedName: string) => string;
  /** Select items that give a row for each element, with its position. An empty or null list gives one row of nulls. */
  readonly unnest: (list: string, element: string, position: string) => string;
}

export const duckdbRelational: RelationalSql = {
  rowPosition: "row_number() OVER ()",
  readsInPieces: false,
  limitsInOrder: true,
  maxWeight: 120,
  nestsSteps: false,
  oneGroup: "GROUP BY ()",
  fenced: (table) => `(SELECT * FROM ${table} OFFSET 0)`,
  list: (elements) => `[${elements.join(", ")}]`,
  elementAt: (list, position) => `${list}[${position}]`,
  record: (ids) => `struct_pack(${ids.join(", ")})`,
  recordField: (record, quotedName) => `(${record}).${quotedName}`,
  // Lists that are unnested side by side are padded with nulls to the longest.
  unnest: (list, element, position) =>
    `unnest(${list}) AS ${element}, unnest(range(1, greatest(len(${list}), 1) + 1)) AS ${position}`,
};
