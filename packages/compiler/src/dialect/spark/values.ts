/** Names, Sluice's own texts, and values. Only values stand in double quotes. */
const QUOTED = /`[^`]*`|'[^'\\]*(?:\\.[^'\\]*)*'|"[^"]*"/g;

/** A value stays readable in the SQL that a run records, and `boundValues` takes it out before Spark sees it. */
export function valueSql(text: string): string {
  return `"${JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\./g, (escape) => (escape === '\\"' ? "\\u0022" : escape))}"`;
}

/** A statement with a named marker for each value, and the values by those names. */
export function boundValues(sql: string): { query: string; values: Map<string, string> } {
  const names = new Map<string, string>();
  const query = sql.replace(QUOTED, (quoted) => {
    if (!quoted.startsWith('"')) return quoted;
    if (!names.has(quoted)) names.set(quoted, `v${names.size + 1}`);
    return `:${names.get(quoted)}`;
  });
  return { query, values: new Map([...names].map(([quoted, name]) => [name, JSON.parse(quoted) as string])) };
}

/** How deep a statement's parentheses go. */
export function nestingOf(sql: string): number {
  let [depth, deepest] = [0, 0];
  for (const [mark] of sql.replace(QUOTED, "").matchAll(/[()]/g))
    deepest = Math.max(deepest, (depth += mark === "(" ? 1 : -1));
  return deepest;
}
