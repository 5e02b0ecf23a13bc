import type { Expression, Span } from "@sluice/language";
import type { Lookup } from "@sluice/parameters";
import type { Operand } from "./operand";
import type { ExpressionScope, Site, VisibleColumn } from "./scope";

/** What an expression turned out to use. It fills up during compiling. */
export interface Usage {
  readonly columns: Set<VisibleColumn>;
  readonly parameters: Set<string>;
  aggregated: boolean;
  windowed: boolean;
  nodes: number;
}

export type Node<Kind extends Expression["kind"]> = Expression & { readonly kind: Kind };

/** Where in an expression the compiler is. */
export interface Context extends Site {
  readonly scope: ExpressionScope;
  readonly usage: Usage;
  /** The scope's, or inside a CONDITION parameter that of its value. */
  readonly lookup: Lookup;
  readonly depth: number;
  /** The aggregate or window function that this is an argument of. */
  readonly inside?: string;
  /** Whether that function has DISTINCT. */
  readonly distinct?: boolean;
  /** True in a branch that a run may never take. */
  readonly conditional?: boolean;
  /** Inside a CONDITION parameter, the place of its reference. */
  readonly pinnedSpan?: Span;
  readonly compile: (tree: Expression, context: Context) => Operand;
}
