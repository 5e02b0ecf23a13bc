import type { ReadOptions } from "@sluice/documents";
import type { DataType } from "@sluice/language";
import type { ClusterTable } from "../../cluster/cluster-table";
import type { Session } from "../../connector";

export interface LocalFile {
  /** The path inside the asset. */
  readonly name: string;
  /** Where its bytes are on this machine. Absolute. */
  readonly path: string;
  readonly bytes: number;
  /** Changes when the file does. */
  readonly identity: string;
  readonly captured: ReadonlyMap<string, string>;
  /** `path` holds only its first and last rows, since a cluster reads the file itself. */
  readonly abridged?: boolean;
}

/**
 * What a file says about `1.234` before its values do: a program wrote it with a decimal point (`exact`),
 * it most likely has one (`point`), or it may well have a decimal comma (`open`).
 */
export const NOTATIONS = ["exact", "point", "open"] as const;
export type Notation = (typeof NOTATIONS)[number];

/** A column as one file has it. */
export interface Field {
  readonly name: string;
  /** Its value in a row of `Layout.from`. */
  readonly sql: string;
  /** Absent for text whose type is to be inferred. */
  readonly type?: DataType;
  /** The file marks these values as text, so they may turn out to be dates but never numbers. */
  readonly quoted?: boolean;
  /** The header has no name for it. */
  readonly unnamed?: boolean;
}

/** What another engine needs to know to read the files of a layout. */
export type StoredShape =
  | { readonly format: "csv"; readonly delimiter: string; readonly skip: number }
  /** For each field, its keys as the files write them. */
  | { readonly format: "jsonl"; readonly keys: readonly (readonly string[])[] }
  /** Names and types as DuckDB gives them, one for each field. */
  | {
      readonly format: "parquet";
      readonly columns: readonly { readonly name: string; readonly type: string }[];
    };

/** What files have in common when one scan can read them all. Such files share one object. */
export interface Layout {
  readonly fields: readonly Field[];
  readonly notation: Notation;
  readonly shape?: StoredShape;
  /** True of every row that is not just separators, where the format has such rows. */
  readonly filledRow?: string;
  /** Many files are read as one. */
  readonly packed?: boolean;
  /** A relation with the rows of these files in order, and `file_index`. `brief` when little of each is read. */
  from(paths: readonly string[], brief: boolean): string;
  /** The same read by one thread, which cannot lose its place among cells of many lines. */
  readonly inOneThread?: () => Layout;
  /** The line of the file on which a field has this value. */
  lineOf?(part: Part, field: Field, value: string): Promise<number | undefined>;
  /**
   * Reads a file closely after the engine gave up. Throws a problem with file and line if it is broken,
   * and gives a stand-in if it is only untidy, as it must be if the engine `blamed` it.
   */
  examine?(part: Part, blamed?: boolean): Promise<Part | undefined>;
}

export interface Part {
  readonly file: LocalFile;
  /** What the engine reads: the file, or a copy in the session's folder. */
  readonly path: string;
  readonly layout: Layout;
}

export interface ReadContext {
  readonly session: Session;
  readonly options: ReadOptions;
  /** Set for a preview, which needs to know only this many rows. */
  readonly sample?: number;
  /** Set when a cluster is to read the rows, so that only heads and samples are read here. */
  readonly cluster?: ClusterTable;
  /** Tells `""` in a delimited file from a cell with nothing in it. */
  readonly keepEmptyText?: boolean;
}

/** Gives a part for each file, in any order. A file with nothing in it may be left out. */
export type FormatReader = (files: readonly LocalFile[], context: ReadContext) => Promise<Part[]>;
