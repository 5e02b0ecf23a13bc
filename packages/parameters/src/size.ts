/** Whether a text takes more than `limit` bytes as UTF-8. Only one near the limit is encoded to find out. */
export function exceeds(text: string, limit: number): boolean {
  return text.length * 3 > limit && (text.length > limit || new TextEncoder().encode(text).length > limit);
}

export function sizeName(bytes: number): string {
  return bytes >= 1024 ** 2 ? `${bytes / 1024 ** 2} MB` : `${bytes / 1024} KB`;
}

/** A value as a message shows it. */
export function quoted(text: string): string {
  return text === "" ? "empty" : `"${text.length > 80 ? `${text.slice(0, 80)}…` : text}"`;
}
