import type { Place } from "@sluice/language";
import type { DatasetKeys } from "./schema/dataset";
import type { Operator } from "./schema/flow";

/** An operator ready to compile. A source that names a dataset has that dataset's keys instead. */
export type GraphOperator =
  | Exclude<Operator, { type: "source" }>
  | ({ readonly name: string; readonly type: "source" } & DatasetKeys)
  /** A source that reads another flow. It passes on the rows of `input`, under its own name. */
  | { readonly name: string; readonly type: "reference"; readonly input: string };

export interface GraphNode {
  /** The operator's name in the flow itself; in a flow that is read through a reference, `source/name`. */
  readonly id: string;
  /** Its `input`, `inputs`, `left`, `right` and `lookup` hold ids, followed by `.branch` after a split. */
  readonly operator: GraphOperator;
  /** The frame that its references are looked up from. */
  readonly frame: string;
  /** Where its keys are written, so that a problem can add a key to `path`. */
  readonly at: Place;
  readonly inherited: boolean;
  /** In a load of every match: the one name that this source reads, or that this target writes. */
  readonly only?: string;
}

/** A flow with its datasets and references filled in. Every node comes after its inputs. */
export interface FlowGraph {
  readonly name: string;
  readonly nodes: readonly GraphNode[];
  /** True for a load that names no destination entity: list its source, then call `forEachMatch`. */
  readonly eachMatch?: boolean;
}
