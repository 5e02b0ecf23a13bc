const STRING_OR_NUMBER = /"(?:[^"\\]+|\\.)*"|-?\d[\d.eE+-]*/g;

function valueAt(root: unknown, field: string): unknown {
  const keys = field
    .replace(/^\$(?=[.[]|$)/, "")
    .split(/[.[\]]/)
    .filter(Boolean);
  return keys.reduce(
    (value, key) =>
      value && typeof value === "object" && Object.hasOwn(value, key)
        ? (value as Record<string, unknown>)[key]
        : undefined,
    root,
  );
}

/** Picks fields such as `job.id` or `$.items[0].name` as text. Those that the JSON lacks are left out. */
export function fieldsOf(
  json: string,
  fields: Readonly<Record<string, string>>,
): Record<string, string | null> {
  let plain: unknown;
  try {
    plain = JSON.parse(json);
  } catch {
    return {};
  }
  // Numbers are quoted first, because parsing would round a long id.
  const exact: unknown = JSON.parse(
    json.replaceAll(STRING_OR_NUMBER, (token) => (token.startsWith('"') ? token : `"${token}"`)),
  );
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, field]) => {
      const value = valueAt(exact, field);
      if (value === undefined) return [];
      return [
        [name, value === null || typeof value === "string" ? value : JSON.stringify(valueAt(plain, field))],
      ];
    }),
  );
}
