import type { FieldPath } from "@sluice/language";
import * as z from "zod";
import { valueAt } from "../collections";

type Schema = z.core.$ZodType;

const variants = new WeakMap<Schema, ReadonlyMap<unknown, Schema>>();

function variantOf(union: z.ZodDiscriminatedUnion, value: unknown): Schema | undefined {
  const key = union.def.discriminator;
  let byTag = variants.get(union);
  if (!byTag) {
    const pairs = union.options.flatMap((option) =>
      [...(option._zod.propValues?.[key] ?? [])].map((tag) => [tag, option] as const),
    );
    variants.set(union, (byTag = new Map(pairs)));
  }
  return byTag.get(valueAt(value, [key]));
}

/** The schema that describes this value, past optionals and unions. */
export function narrowed(schema: Schema | undefined, value: unknown): Schema | undefined {
  const def = (schema as z.core.$ZodTypes | undefined)?._zod.def;
  if (def?.type === "optional") return narrowed(def.innerType, value);
  if (def?.type !== "union") return schema;
  if (schema instanceof z.ZodDiscriminatedUnion) return narrowed(variantOf(schema, value), value);
  const shape = Array.isArray(value) ? "array" : typeof value;
  return def.options.find((option) => option._zod.def.type === shape);
}

export function childSchema(schema: Schema | undefined, key: string | number): Schema | undefined {
  const def = (schema as z.core.$ZodTypes | undefined)?._zod.def;
  if (def?.type === "array") return def.element;
  if (def?.type === "record") return def.valueType;
  return def?.type === "object" && Object.hasOwn(def.shape, key) ? def.shape[key] : undefined;
}

/** The keys that the mapping at `path` may have. */
export function keysAt(root: Schema, json: unknown, path: FieldPath): string[] {
  let value = json;
  let schema = narrowed(root, value);
  for (const key of path) {
    value = valueAt(value, [key]);
    schema = narrowed(childSchema(schema, key), value);
  }
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}
