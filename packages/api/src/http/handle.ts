import { fail, formatProblem } from "@sluice/language";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import type { Visit } from "../access/authorize";
import { publicProblems, toApiError } from "../errors";
import { downloadOutput } from "../files/download";
import { uploadFile } from "../files/upload";
import { appRouter } from "../router";
import type { Services } from "../services";
import { perform } from "../verb";
import { referencePage } from "./reference";
import { handleRest, openApiDocument } from "./rest";
import { visitOf } from "./visit";

const MB = 2 ** 20;

async function readBody(request: Request, limit: number): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    bytes += chunk.length;
    if (bytes > limit) fail({ code: "too_large", message: `A request can be at most ${limit / MB} MB.` });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

async function route(visit: Visit, request: Request, base: string): Promise<Response> {
  const { method, headers, signal } = request;
  const url = new URL(request.url);
  const path = url.pathname.slice(base.length);
  url.searchParams.delete("workspace");
  const query = Object.fromEntries(url.searchParams);
  if (method === "GET" && path === "/openapi.json")
    return Response.json(openApiDocument(visit.services.version));
  if (method === "GET" && path === "/docs") return referencePage(openApiDocument(visit.services.version));
  if (method === "GET" && path === "/files/download") return perform(downloadOutput, visit, query);
  if (method === "PUT" && path === "/files/upload") {
    const length = Number(headers.get("content-length"));
    return Response.json(await perform(uploadFile, visit, { ...query, length, body: request.body }));
  }
  const body = await readBody(request, visit.identity ? 64 * MB : MB).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code === "ECONNRESET") fail({ code: "cancelled", message: "The request was broken off." });
      throw error;
    },
  );
  if (!path.startsWith("/trpc/")) return handleRest(visit, { method, headers, url, body }, base);
  return fetchRequestHandler({
    endpoint: `${base}/trpc`,
    req: new Request(url, { method, headers, signal, body: body || null }),
    router: appRouter,
    createContext: () => visit,
    // Drafts make a query too long for an address.
    allowMethodOverride: true,
  });
}

/** Answers tRPC, REST and file requests under `base`, as the holder of `token`. */
export async function handleRequest(
  services: Services,
  request: Request,
  { base, token }: { readonly base: string; readonly token: string | undefined },
): Promise<Response> {
  const response = await visitOf(services, request, token)
    .then((visit) => route(visit, request, base))
    .catch((thrown: unknown) => {
      const error = toApiError(thrown, services.logger);
      const problems = publicProblems(error);
      const body = { message: problems.map(formatProblem).join("\n"), code: error.code, data: { problems } };
      return Response.json(body, { status: getHTTPStatusCodeFromError(error) });
    });
  response.headers.set("cache-control", "no-store");
  return response;
}
