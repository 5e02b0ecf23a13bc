import type { DataType, SqlFlavor } from "@sluice/language";
import type { Outcome, Session } from "../connector";
import type { Server } from "./server";

export type Cell = string | null;

export interface Table {
  readonly schema: string;
  readonly name: string;
}

export interface ListedTable {
  readonly name: string;
  readonly isView: boolean;
  /** The table of the same schema that shows this one's rows too, as a partitioned table does. */
  readonly parent?: string;
}

/** One connection, in UTC. Whatever goes wrong on it is thrown as a `DatabaseFault`. */
export interface Link {
  rows(sql: string): Promise<Cell[][]>;
  /** Runs a statement, and gives the number of rows that it wrote. */
  run(sql: string): Promise<number>;
  /** Stops the current statement on the server, and closes. */
  cancel(): Promise<void>;
  /** Rolls back what is not committed, frees the locks, and restores the settings that it opened with. */
  reset(): Promise<void>;
  close(): Promise<void>;
}

/** A column as the database has it. For a list, the limits are those of its elements. */
export interface StoredColumn {
  readonly name: string;
  /** The type that suits its usual values. Those that are read can still widen it. */
  readonly type: DataType;
  /** What it is read as when a value does not fit `type`, if not as text. */
  readonly fallback?: DataType;
  /** Its declared digits do not fit a DECIMAL, so the values decide the scale. */
  readonly openScale?: boolean;
  /** The digits that it keeps after the point, of a number or of a second. Absent when there is no limit. */
  readonly scale?: number;
  /** The characters that it keeps. */
  readonly length?: number;
  /** How to select it, given its quoted name, if not as it is. */
  readonly selected?: (name: string) => string;
  /** A condition that holds at least wherever the column reads as this text, if there is one. */
  readonly equalsText?: (name: string, text: string) => string | undefined;
  /** The characters of it that an index can take, if not all. */
  readonly keyPrefix?: number;
  /** JSON whose numbers it keeps as doubles, unless they are integers of 64 bits. */
  readonly roundsJson?: boolean;
  /** Takes a number only without quotes. */
  readonly bareNumber?: boolean;
  /** A number that arrives as its bytes. */
  readonly isBits?: boolean;
}

/** Some rows of a table or of a query. */
export interface Selection {
  readonly from: Table | { readonly query: string };
  readonly all: readonly StoredColumn[];
  /** Positions in `all`. */
  readonly wanted: readonly number[];
  /** Conditions that the driver may ignore, given the quoted name of their column. */
  readonly where: readonly { readonly position: number; readonly sql: (name: string) => string }[];
  readonly limit?: number;
}

/** What an existing table demands of new rows. */
export interface Destination {
  readonly columns: readonly {
    readonly name: string;
    /** Its type and collation, for a table that stages its values. */
    readonly definition: string;
    readonly notNull: boolean;
    readonly hasDefault: boolean;
    readonly generated: boolean;
  }[];
  readonly uniques: readonly Constraint[];
  readonly checks: readonly (Constraint & { readonly sql: string })[];
  readonly references: readonly (Constraint & {
    readonly parent: Table;
    readonly parentColumns: readonly string[];
  })[];
  /** Other tables whose rows are deleted or changed together with this one's. */
  readonly cascadesTo: readonly string[];
  /** Triggers may change rows on their way in, so nothing can be told from the staged ones. */
  readonly hasTriggers: boolean;
  /** Rules or policies apply to an `INSERT`, which `upload` would bypass or be refused by. */
  readonly needsInsert?: boolean;
  /** Why it cannot be written atomically. Completes "It is …". */
  readonly unfit?: string;
}

export interface Constraint {
  readonly name: string;
  readonly columns: readonly string[];
}

/** Rows for a table. Each cell is DuckDB SQL over `from` that gives the value as the database spells it. */
export interface Upload {
  readonly table: Table;
  /** The table was created in this transaction. */
  readonly isNew: boolean;
  readonly columns: readonly (StoredColumn & { readonly cell: string })[];
  readonly from: string;
}

/** What differs between databases. */
export interface Driver<L extends Link = Link> {
  readonly flavor: SqlFlavor;
  readonly defaultPort: number;
  /** The longest name of a table or a column, in bytes, if longer ones would be cut rather than refused. */
  readonly longestName?: number;
  /** Whether a time can be sent with an offset from UTC. */
  readonly takesOffsets: boolean;
  /** What follows the columns in `CREATE TABLE`. */
  readonly tableOptions: string;
  readonly quoteName: (name: string) => string;
  readonly quoteText: (text: string) => string;
  /** A value of a type that is neither text nor an exact number, from the spelling of `Value.text`. */
  literal(type: DataType, text: string): string;
  /** DuckDB SQL that spells bytes for `upload`. */
  bytesText(sql: string): string;
  /** The type of a new column. `keys` is the number of key columns, if this is one of them. */
  columnType(type: DataType, keys?: number): string;

  connect(server: Server, options: { readonly scripts: boolean }): Promise<L>;
  /** Starts a transaction that sees one moment and cannot write. */
  beginReading(link: L): Promise<void>;
  beginWriting(link: L): Promise<void>;
  /** Takes a named lock until the link closes, unless another link has it. */
  tryLock(link: L, name: string): Promise<boolean>;
  /** Ends the link that has a named lock, which rolls its transaction back. */
  evict(link: L, name: string): Promise<void>;
  /** Where the server remembers transactions: the id of the open one, and later what became of its rows. */
  readonly transactions?: {
    current(link: L): Promise<string>;
    outcome(link: L, id: string, table: Table): Promise<Outcome>;
  };

  defaultSchema(link: L): Promise<string | undefined>;
  schemas(link: L): Promise<string[]>;
  /** With `start`, which is ASCII, those whose names begin with it in any letter case. */
  tables(link: L, schema: string, start?: string): Promise<ListedTable[]>;
  describeTable(link: L, table: Table): Promise<StoredColumn[]>;
  /** Fails unless the text is exactly one query. */
  describeQuery(link: L, query: string): Promise<StoredColumn[]>;
  describeDestination(link: L, table: Table): Promise<Destination>;

  /** Gives each row as a line in PostgreSQL's text format, whose first cell is a filler. `take` may not keep it. */
  download(link: L, selection: Selection, take: (line: Buffer) => void): Promise<void>;
  upload(link: L, upload: Upload, session: Session): Promise<number>;
  /** Where the server does not: moves counters past the values that were written into these columns. */
  advanceCounters?(link: L, table: Table, columns: readonly string[]): Promise<void>;
  /** Runs statements in a transaction that it leaves open, and gives the first row of the last result. */
  script(link: L, sql: string): Promise<Record<string, Cell>>;

  /** The statements below take quoted names. In them `t` is the target and `s` the staged table. */
  prepareMerge(staged: string, keys: readonly StoredColumn[]): string;
  /** Keeps other writers out until the transaction ends, where its own statements do not. */
  excludeWriters?(target: string): string;
  insertInto(target: string, columns: readonly string[]): string;
  updateFrom(target: string, staged: string, on: string, columns: readonly string[]): string;
  rename(table: Table, to: Table): string;
}

export function qualified({ quoteName }: Pick<Driver, "quoteName">, { schema, name }: Table): string {
  return `${quoteName(schema)}.${quoteName(name)}`;
}

/** The `SELECT` of a selection, from a relation whose columns have these quoted names. */
export function selectSql(
  { all, wanted, where, limit }: Selection,
  relation: string,
  names: readonly string[],
): string {
  const cells = wanted.map((at) => all[at]!.selected?.(names[at]!) ?? names[at]);
  const conditions = where.map(({ position, sql }) => sql(names[position]!)).join(" AND ");
  return (
    `SELECT ${["0", ...cells].join(", ")} FROM ${relation}` +
    (conditions && ` WHERE ${conditions}`) +
    (limit === undefined ? "" : ` LIMIT ${limit}`)
  );
}
