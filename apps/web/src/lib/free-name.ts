/** `name`, or the first of `name_2`, `name_3`… that is not taken. Letter case does not tell names apart. */
export function freeName(name: string, taken: Iterable<string>): string {
  const used = new Set(Array.from(taken, (each) => each.toLowerCase()));
  let free = name;
  for (let count = 2; used.has(free.toLowerCase()); count++) free = `${name}_${count}`;
  return free;
}

/** The letters and digits of a text, as a name that a parameter, an operator or a document can have. */
export function nameFrom(text: string, fallback: string): string {
  const words =
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .match(/[A-Za-z0-9]+/g) ?? [];
  return (
    words
      .join("_")
      .replace(/^[\d_]+/, "")
      .slice(0, 60) || fallback
  );
}
