import type { GraphNode, GraphOperator } from "@sluice/documents";
import { type FieldPath, type Place, type Problem, within } from "@sluice/language";
import { expandText, type Lookup } from "@sluice/parameters";
import type { Dialect } from "../dialect/dialect";
import type { Site } from "../expression/scope";
import type { Facts } from "../facts";
import type { Namer } from "../plan/namer";
import type { Root } from "../plan/nodes";
import type { Sweep } from "../sweep";
import type { Relation } from "./relation";

/** What an operator is lowered with. */
export interface Context {
  readonly owner: GraphNode;
  readonly dialect: Dialect;
  readonly lookup: Lookup;
  readonly referenceTime: string;
  readonly facts: Facts;
  readonly sweep?: Sweep;
  readonly newId: Namer;
  /**
   * True when the columns of an input are unknown. Every name then stands for a column of any type,
   * and the operator is lowered only to find its other problems.
   */
  readonly blind: boolean;
  readonly input: (reference: string) => Relation;
  /** The operator's name, as users wrote it, behind a reference to an input. */
  readonly nameOf: (reference: string) => string;
  readonly warn: (problem: Problem) => void;
}

/** An operator's result. A relation alone is short for `{ output }`. */
export type Lowered =
  | Relation
  | {
      readonly output?: Relation;
      readonly branches?: ReadonlyMap<string, Relation>;
      /** A statement that runs whenever the operator does. */
      readonly effect?: Root;
      /** The fact that it waits for. */
      readonly need?: { readonly kind: "source" } | { readonly kind: "pivot"; readonly values: Root };
    };

export type OperatorNamed<Type extends GraphOperator["type"]> = Extract<GraphOperator, { type: Type }>;

export function placeOf({ owner }: Context, key: FieldPath = []): Place {
  return { operator: owner.operator.name, ...owner.at, path: [...(owner.at.path ?? []), ...key] };
}

export function siteOf(context: Context, key: FieldPath, column?: string): Site {
  return { dialect: context.dialect, at: placeOf(context, key), column };
}

/** A name at this key of the operator, with values in place of its references. */
export function filledIn(context: Context, written: string, key: FieldPath): string {
  return written.includes("${") ? atKey(context, key, () => expandText(written, context.lookup)) : written;
}

/** Runs `work`, and places its problems at this key of the operator. */
export function atKey<T>(context: Context, key: FieldPath, work: () => T): T {
  return within(placeOf(context, key), work);
}
