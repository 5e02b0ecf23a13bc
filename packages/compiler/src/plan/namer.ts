/** Gives a new SQL name that recalls `hint`. It needs no quotes and is no keyword. */
export type Namer = (hint: string) => string;

const HINT_LENGTH = 24;

/** Namers with different marks never give the same name. */
export function createNamer(mark = ""): Namer {
  const counts = new Map<string, number>();
  return (hint) => {
    const letters = hint.slice(0, HINT_LENGTH).toLowerCase().replaceAll(/\W/g, "_");
    const stem = /^[a-z]/.test(letters) ? letters : `c${letters}`;
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    return `${stem}_${mark}${count}`;
  };
}
