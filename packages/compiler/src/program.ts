import type { Column, DataType, Place, Problem } from "@sluice/language";
import type { SourceColumn } from "./facts";

/** A comparison that a source may apply early. The program applies it again, so ignoring it is always right. */
export interface Pushdown {
  readonly column: string;
  readonly operator: "=" | "<" | "<=" | ">" | ">=";
  readonly type: DataType;
  /** In the spelling of `Value.text`. */
  readonly value: string;
}

/** The name of a view's column of LONGs that grow with each row. A file's own names have no outer spaces. */
export const POSITION_COLUMN = " position";

/** A view that must exist before the SQL runs, with a source's rows in their order. */
export interface Read {
  readonly node: string;
  readonly view: string;
  /** The columns in use, under their own names and with the types in the facts. */
  readonly columns: readonly Column[];
  readonly filters: readonly Pushdown[];
  /** A result depends on that order. An engine that has to sort for it need not do so otherwise. */
  readonly ordered?: boolean;
  /** It has `POSITION_COLUMN` too, which spares such a sort. */
  readonly numbered?: boolean;
}

interface Sql {
  readonly node: string;
  readonly at: Place;
  /** A `SELECT`. */
  readonly sql: string;
}

export type Statement =
  /** Rows that several later statements share, to be kept as `table`. */
  | (Sql & { readonly kind: "share"; readonly table: string; readonly ordered: boolean })
  /** Gives no row when all is well, else one with a text that describes the offence. */
  | (Sql & { readonly kind: "check"; readonly severity: "error" | "warning" })
  /** Gives one row with the maximum, minimum or count that an in-out parameter was fed. */
  | (Sql & { readonly kind: "assign"; readonly parameter: string; readonly type: DataType })
  /** The rows of a target or a preview, in their final order. */
  | (Sql & { readonly kind: "output"; readonly columns: readonly Column[] });

/** Rows that other runs of a sweep need too. Each output of its program is to be had as a view, in this order. */
export interface CommonWork {
  readonly program: Program;
  readonly views: readonly string[];
}

/** Each optimisation by its name, with what it did to a flow where it applied. None changes a result. */
export const PASSES = {
  "prune-columns": "Columns that reach no target or check are neither converted nor computed.",
  "share-work": "Rows that several operators read are computed once.",
  "push-filters": "A source is handed the comparisons that it can apply without losing a row.",
  "bundle-columns": "Columns that only pass through a long run of steps do so as one record.",
  "share-sweep": "What the runs of the sweep have in common is computed once for all of them.",
} as const;

export type PassName = keyof typeof PASSES;

/** For a name on a run's record, which another release may have written. */
export function describePass(name: string): string {
  return Object.hasOwn(PASSES, name) ? PASSES[name as PassName] : "";
}

export interface Program {
  readonly common: readonly CommonWork[];
  readonly reads: readonly Read[];
  /** To be run in this order. */
  readonly statements: readonly Statement[];
  /** The optimisations that changed something, by name. */
  readonly passes: readonly PassName[];
  /** Turns an engine's error text into a problem that names the operator and column, if the SQL raised it. */
  readonly explainFailure: (message: string) => Problem | undefined;
}

/** A program and those of its common work, in the order in which they run. */
export function programsIn(program: Program): Program[] {
  return [...program.common.map((work) => work.program), program];
}

/** A fact that compiling cannot go on without. */
export type Need =
  | { readonly kind: "source"; readonly node: string }
  /** The program's last output has the pivot's values, as text, in one column. */
  | { readonly kind: "pivot"; readonly node: string; readonly program: Program };

export interface Compilation {
  /** Present when there are no needs and no errors. */
  readonly program?: Program;
  readonly needs: readonly Need[];
  readonly problems: readonly Problem[];
  /** The columns of every output that could be worked out, by `id` or `id.branch`, even if others have problems. */
  readonly columns: ReadonlyMap<string, readonly SourceColumn[]>;
}
