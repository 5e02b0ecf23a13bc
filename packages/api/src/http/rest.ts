import { fail } from "@sluice/language";
import { createOpenApiFetchHandler, generateOpenApiDocument } from "trpc-to-openapi";
import type { Visit } from "../access/authorize";
import { appRouter } from "../router";
import { WORKSPACE_HEADER } from "../shared";
import { replySchemas } from "./replies";

export const REST_BASE = "/api/v1";

export type OpenApiDocument = ReturnType<typeof generateOpenApiDocument>;
type Paths = NonNullable<Parameters<typeof generateOpenApiDocument>[1]["paths"]>;

const BYTES = { "application/octet-stream": { schema: { type: "string", format: "binary" } } } as const;

function queryText(
  name: string,
  required = true,
): { name: string; in: "query"; required: boolean; schema: { type: "string" } } {
  return { name, in: "query", required, schema: { type: "string" } };
}

/** Streams, which tRPC does not carry. */
const FILE_PATHS: Paths = {
  "/files/upload": {
    put: {
      operationId: "files-upload",
      summary: "Upload a file into a folder or S3 asset. On S3 the path starts with the bucket",
      description: "Who may call it: editor.",
      tags: ["files"],
      security: [{ Authorization: [] }],
      parameters: [
        queryText("asset"),
        queryText("connection", false),
        queryText("path"),
        queryText("replace", false),
      ],
      requestBody: { content: BYTES },
      responses: {
        200: {
          description: "Where the file is, and its size",
          content: {
            "application/json": {
              schema: {
                type: "object",
                properties: {
                  asset: { type: "string" },
                  path: { type: "string" },
                  bytes: { type: "integer" },
                },
                required: ["asset", "path", "bytes"],
              },
            },
          },
        },
      },
    },
  },
  "/files/download": {
    get: {
      operationId: "files-download",
      summary: "Download what is at a run's destination",
      description: "Who may call it: editor.",
      tags: ["files"],
      security: [{ Authorization: [] }],
      parameters: [queryText("run"), queryText("operator")],
      responses: { 200: { description: "The file", content: BYTES } },
    },
  },
};

function withReplies(described: OpenApiDocument): OpenApiDocument {
  const replies = replySchemas();
  for (const { get, put, post, delete: remove } of Object.values(described.paths ?? {})) {
    for (const operation of [get, put, post, remove]) {
      const schema = replies.get(operation?.operationId ?? "");
      if (schema)
        Object.assign(operation!.responses!["200"]!, { content: { "application/json": { schema } } });
    }
  }
  return described;
}

let document: OpenApiDocument | undefined;

export function openApiDocument(version: string): OpenApiDocument {
  return (document ??= withReplies(
    generateOpenApiDocument(appRouter, {
      title: "Sluice",
      description: `A token that belongs to no single workspace names one in the ${WORKSPACE_HEADER} header.`,
      version,
      baseUrl: REST_BASE,
      paths: FILE_PATHS,
    }),
  ));
}

export function handleRest(
  visit: Visit,
  { method, headers, url, body }: { method: string; headers: Headers; url: URL; body: string },
  base: string,
): Promise<Response> {
  // The adapter wants a JSON body even where there is nothing to send.
  const sends = method === "POST" || method === "PUT";
  if (body && !headers.get("content-type")?.startsWith("application/json")) {
    fail({ code: "invalid_input", message: "Send the body as JSON, with Content-Type: application/json." });
  }
  const init = sends ? { headers: { "content-type": "application/json" }, body: body || "{}" } : {};
  return createOpenApiFetchHandler({
    endpoint: base as `/${string}`,
    req: new Request(url, { method, ...init }),
    router: appRouter,
    createContext: () => visit,
  });
}
