import type { Column } from "@sluice/language";

/** Why a column that looks like numbers or dates stayed text. Using it as one fails with this. */
export interface Doubt {
  readonly looksLike: "number" | "date";
  /** Names the column and, for a stray value, the file, line and value. */
  readonly message: string;
  /** The cell that the message quotes. */
  readonly example?: string;
  /** Names the option that settles it. */
  readonly hint: string;
}

/** Says of a column that some of a source's files lack it. */
export interface Drift {
  /** How many files have it, and of how many. */
  readonly files: number;
  readonly of: number;
  /** An earlier column that it seems to be the new name of: they are spelt alike, and no file has both. */
  readonly renames?: string;
}

export interface SourceColumn extends Column {
  readonly doubt?: Doubt;
  readonly drift?: Drift;
  /** True when no value was found, so that the column can be used as any type. */
  readonly empty?: boolean;
}

/** What has been learnt about the data, by node id. Plain JSON, so the browser can compile with it too. */
export interface Facts {
  readonly sources: readonly { readonly node: string; readonly columns: readonly SourceColumn[] }[];
  readonly pivots: readonly { readonly node: string; readonly values: readonly (string | null)[] }[];
}

export const NO_FACTS: Facts = { sources: [], pivots: [] };
