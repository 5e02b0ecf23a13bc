/** A path or table name after its references are resolved. */
export interface NamePattern {
  /** For people: `reports/{2020-03-01..2020-03-31}.csv`. */
  readonly text: string;
  /** The one name that it matches, when it has no wildcard, pattern or range. */
  readonly exact?: string;
  /** The literal text that every match starts with. */
  readonly prefix: string;
  /** False when nothing under this folder (given with its final `/`) can match, so it need not be listed. */
  mayContain(folder: string): boolean;
  /** For a name that matches, the text of each parameter in it; for a range, the ISO start of its period. */
  match(name: string): ReadonlyMap<string, string> | undefined;
}
