import type { Place } from "@sluice/language";
import type { Layer, Source, Use } from "@sluice/parameters";
import { type Field, isLocationRole, referencesOf, syntaxOf } from "../references/fields";

/** The frame of the flow, task or plan that is run. No operator can have this name. */
export const ROOT_FRAME = "$";

export function under(at: Place, ...path: readonly (string | number)[]): Place {
  return { ...at, path: [...(at.path ?? []), ...path] };
}

function contextOf(field: Field): Use["context"] {
  if (field.address || isLocationRole(field.role)) return "location";
  const syntax = syntaxOf(field);
  return syntax === "expression" || syntax === "sql" ? syntax : "text";
}

/** References inside defaults and overrides are left to the resolver, which knows which of them win. */
export function usesIn(fields: readonly Field[], frame: string, at: Place): Use[] {
  return fields.flatMap((field) =>
    field.role === "value"
      ? []
      : referencesOf(field).map(({ name, span }) => ({
          name,
          frame,
          at: { ...under(at, ...field.path), span },
          context: contextOf(field),
        })),
  );
}

/** The layer of a document's `overrides` or `values`, or none when it has no entries. */
export function storedLayers(
  source: Source,
  values: Readonly<Record<string, string>> | undefined,
  at: Place,
  frame: string = ROOT_FRAME,
): Layer[] {
  const settings = Object.entries(values ?? {}).map(([name, text]) => ({ name, text, at: under(at, name) }));
  const origin = [at.document?.replace("/", " "), at.step && `step ${at.step}`].filter(Boolean).join(", ");
  return settings.length === 0 ? [] : [{ source, origin, expand: true, frame, settings }];
}
