import { columnKey } from "@sluice/language";
import type { ColumnId } from "../plan/nodes";
import type { Field, Lineage, Relation } from "./relation";

type Names = ReadonlyMap<ColumnId, string>;

const NONE: Names = new Map();

/**
 * The relation's columns, each knowing which of these operators it came through. Worked out only for
 * the qualifiers in use: a trail on every column would cost columns times operators.
 */
export function qualifiedFields(relation: Relation, qualifiers: readonly string[]): readonly Field[] {
  if (qualifiers.length === 0) return relation.fields;
  const sightings = qualifiers.map((operator) => ({ operator, names: namesAt(relation.lineage, operator) }));
  return [...relation.fields, ...relation.hidden].map((field) => ({
    ...field,
    through: sightings.flatMap(({ operator, names }) => {
      const name = names.get(field.origin);
      return name === undefined ? [] : [{ operator, name }];
    }),
  }));
}

/** The names that columns had at the nearest operators of this name, by their present origins. */
function namesAt(start: Lineage, operator: string): Names {
  const key = columnKey(operator);
  const found = new Map<Lineage, Names>();
  const stack = [start];
  for (let lineage = stack.at(-1); lineage; lineage = stack.at(-1)) {
    const isIt = lineage.operator?.toLowerCase() === key;
    const waiting = isIt ? [] : lineage.inputs.filter((input) => !found.has(input));
    if (waiting.length > 0) stack.push(...waiting);
    else {
      const inherited = lineage.inputs.map((input) => found.get(input) ?? NONE);
      found.set(
        lineage,
        isIt
          ? new Map(lineage.fields.map(({ origin, name }) => [origin, name]))
          : carried(inherited, lineage),
      );
      stack.pop();
    }
  }
  return found.get(start) ?? NONE;
}

function carried(inherited: readonly Names[], { origins }: Lineage): Names {
  const present = inherited.filter((names) => names.size > 0);
  if (!origins && present.length <= 1) return present[0] ?? NONE;
  const names = new Map<ColumnId, string>();
  for (const [origin, name] of present.flatMap((each) => [...each])) {
    const now = origins ? origins.get(origin) : origin;
    if (now !== undefined) names.set(now, name);
  }
  return names;
}

/** The lineage of rows whose columns were given new identities, as `[before, after]` pairs. */
export function carriedOver(lineage: Lineage, pairs: readonly (readonly [Field, Field])[]): Lineage {
  const origins = new Map(pairs.map(([before, after]) => [before.origin, after.origin]));
  return { fields: [], inputs: [lineage], origins };
}

export function mergedLineage(inputs: readonly Lineage[]): Lineage {
  return { fields: [], inputs };
}
