import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { ADDRESS_HEADER, bearerToken, handleRequest, REST_BASE, type Services } from "@sluice/api";
import { countActiveRuns, withoutValues } from "@sluice/db";
import type { Worker } from "@sluice/worker";
import { answerWith } from "./fetch-adapter";
import { clientAddress, isCrossSite, setSecurityHeaders } from "./guard";
import { Metrics } from "./metrics";
import type { Settings } from "./settings";
import type { WebApp } from "./web";

export interface Parts {
  readonly settings: Settings;
  readonly services: Services;
  readonly worker: Worker;
  readonly web?: WebApp;
  readonly stopping: AbortSignal;
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response
    .writeHead(status, { "content-type": "text/plain; charset=utf-8", "cache-control": "no-store" })
    .end(text);
}

export function requestListener({ settings, services, worker, web, stopping }: Parts): RequestListener {
  const { database, logger } = services;
  const metrics = new Metrics();
  const api = (request: Request): Promise<Response> =>
    handleRequest(services, request, { base: REST_BASE, token: bearerToken(request.headers) });

  async function route(request: IncomingMessage, response: ServerResponse, path: string): Promise<void> {
    if (path === "/healthz") return sendText(response, 200, "ok\n");
    if (path === "/readyz") {
      const ready = !stopping.aborted && (await countActiveRuns(database.db).then(Boolean, () => false));
      return sendText(response, ready ? 200 : 503, ready ? "ready\n" : "not ready\n");
    }
    if (path === "/metrics") return sendText(response, 200, await metrics.text(database.db, worker));
    if (isCrossSite(request, settings))
      return sendText(response, 403, "Requests from other sites are refused.\n");
    if (path.startsWith(`${REST_BASE}/`)) return answerWith(api, request, response);
    return web ? web.handle(request, response) : sendText(response, 404, "This server has only the API.\n");
  }

  return (request, response) => {
    // The query is left out of logs, since links carry tokens in it.
    const [path, started] = [request.url!.split("?")[0]!, performance.now()];
    request.headers[ADDRESS_HEADER] = clientAddress(request, settings);
    setSecurityHeaders(response, settings);
    response.on("close", () => {
      const ms = Math.round(performance.now() - started);
      metrics.countRequest(response.statusCode, ms / 1000);
      logger.debug({ method: request.method, path, status: response.statusCode, ms }, "request");
    });
    route(request, response, path).catch((error: unknown) => {
      logger.error({ err: withoutValues(error), path }, "request failed");
      if (response.headersSent) response.destroy();
      else sendText(response, 500, "The server met a fault of its own.\n");
    });
  };
}
