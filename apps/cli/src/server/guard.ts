import type { IncomingMessage, ServerResponse } from "node:http";
import type { Settings } from "./settings";

const SECURITY_HEADERS = {
  "content-security-policy": "frame-ancestors 'none'; base-uri 'self'; object-src 'none'",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  // Set-up and invitation links carry a token in the address.
  "referrer-policy": "same-origin",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
};

export function setSecurityHeaders(response: ServerResponse, { SLUICE_URL }: Settings): void {
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
  if (SLUICE_URL?.startsWith("https:")) response.setHeader("strict-transport-security", "max-age=31536000");
}

/** True for a browser's request that could change something and that another site, or another port, caused. */
export function isCrossSite({ method, headers }: IncomingMessage, { SLUICE_URL }: Settings): boolean {
  if (method === "GET" || method === "HEAD") return false;
  const { origin, host, "sec-fetch-site": site } = headers;
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  return origin !== undefined && ![SLUICE_URL, `http://${host}`, `https://${host}`].includes(origin);
}

/** Anyone can send X-Forwarded-For, so only the last entry counts, and only when a proxy is known to add it. */
export function clientAddress(
  { headers, socket }: IncomingMessage,
  { SLUICE_TRUST_PROXY }: Settings,
): string {
  const forwarded = SLUICE_TRUST_PROXY
    ? String(headers["x-forwarded-for"] ?? "")
        .split(",")
        .at(-1)
        ?.trim()
    : undefined;
  return forwarded || (socket.remoteAddress ?? "");
}
