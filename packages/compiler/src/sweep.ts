import type { SweptValues } from "@sluice/documents";

/** Which of a sweep's names something changes with: bit N stands for `Sweep.names[N]`. */
export type Variation = number;

/** What the compiler must know to find the work that the runs of a sweep have in common. */
export interface Sweep {
  readonly names: readonly SweptValues[];
  /** Less input than this is not worth sharing. */
  readonly leastBytes: number;
  /** The rows of more input than this are shared only once an aggregate or a limit has made them fewer. */
  readonly mostBytes: number;
  variationOf(frame: string, parameter: string): Variation;
  /** Nothing for a source whose rows cannot be told to be the same in another run, such as a table. */
  sourceOf(node: string): { readonly variation: Variation; readonly bytes: number } | undefined;
}
