const HERE = "http://sluice.invalid";

/** `given` if it is a path on this server, otherwise `/`: a link must not send someone elsewhere after signing in. */
export function localPath(given: unknown): string {
  const url = typeof given === "string" && URL.canParse(given, HERE) ? new URL(given, HERE) : undefined;
  return url?.origin === HERE && !url.pathname.startsWith("//") ? url.pathname + url.search : "/";
}
