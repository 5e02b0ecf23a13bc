import type { IncomingMessage, ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";

/** Serves a Node request with a Fetch handler. Bodies stream both ways, and the signal aborts if the client leaves. */
export async function answerWith(
  handler: (request: Request) => Promise<Response>,
  incoming: IncomingMessage,
  outgoing: ServerResponse,
): Promise<void> {
  const left = new AbortController();
  outgoing.on("close", () => outgoing.writableFinished || left.abort());
  const { method, url, headers } = incoming;
  const request = new Request(`http://sluice${url}`, {
    method,
    headers: Object.entries(headers).map(([name, value]) => [name, String(value)]),
    body: method === "GET" || method === "HEAD" ? null : (Readable.toWeb(incoming) as ReadableStream),
    duplex: "half",
    signal: left.signal,
  });
  // A request stops following its signal once it has been collected.
  outgoing.on("close", () => request);
  const response = await handler(request);
  // The rest of a refused body is not worth reading.
  if (!incoming.complete) outgoing.setHeader("connection", "close");
  outgoing.writeHead(response.status, Object.fromEntries(response.headers));
  if (response.body) await pipeline(response.body, outgoing).catch(() => {});
  else outgoing.end();
}
