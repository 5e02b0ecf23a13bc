import type { OpenApiDocument } from "./rest";

/** The parts of JSON Schema and OpenAPI that the page shows. */
interface Schema {
  readonly type?: string | string[];
  readonly format?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: unknown[];
  readonly anyOf?: Schema[];
  readonly items?: Schema;
  readonly properties?: Record<string, Schema>;
  readonly required?: string[];
}

interface Body {
  readonly content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  readonly operationId: string;
  readonly summary: string;
  readonly description: string;
  readonly tags: [string];
  readonly parameters?: {
    name: string;
    in: string;
    required?: boolean;
    description?: string;
    schema: Schema;
  }[];
  readonly requestBody?: Body;
  readonly responses: Record<string, Body>;
}

const STYLE = `
:root { color-scheme: light dark; --line: #8884; --muted: light-dark(#59606b, #a4abb6); --accent: light-dark(#3f51d9, #a5b0ff); }
body { font: 14px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
a, summary b { color: var(--accent); }
nav { display: flex; flex-wrap: wrap; gap: .25rem 1rem; }
h2 { margin: 2rem 0 .5rem; text-transform: capitalize; }
h3 { font-size: 1em; margin: 1rem 0 .25rem; }
details { border-top: 1px solid var(--line); padding: .5rem 0; }
details > div { padding: 0 1rem .5rem; }
summary { cursor: pointer; }
summary b { display: inline-block; width: 4.5rem; }
summary span { float: right; }
span, td + td { color: var(--muted); }
code, pre { font: 13px/1.5 ui-monospace, monospace; }
pre { padding: .75rem; border: 1px solid var(--line); border-radius: .5rem; white-space: pre-wrap; }
table { border-collapse: collapse; width: 100%; }
td { padding: .15rem 1rem .15rem 0; vertical-align: top; }
td:first-child { width: 17rem; }`;

function escaped(text: string): string {
  return text.replaceAll(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function typeOf({ type = "any", format, enum: choices, anyOf, items }: Schema): string {
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(" | ");
  if (anyOf) return anyOf.map(typeOf).join(" | ");
  return items ? `list of ${typeOf(items)}` : (format ?? [type].flat().join(" | "));
}

function rowsOf({ properties = {}, required = [], items, anyOf = [] }: Schema, prefix = ""): string[] {
  return [
    ...(items ? rowsOf(items, prefix.replace(/\.$/, "[].")) : []),
    ...anyOf.flatMap((option) => rowsOf(option, prefix)),
    ...Object.entries(properties).flatMap(([name, schema]) => {
      const facts = [
        typeOf(schema),
        schema.default === undefined
          ? !required.includes(name) && "optional"
          : `default ${JSON.stringify(schema.default)}`,
      ];
      const words = [facts.filter(Boolean).join(", "), schema.description].filter(Boolean).join(". ");
      const row = `<tr><td><code>${escaped(prefix + name)}</code></td><td>${escaped(words)}</td></tr>`;
      return [row, ...rowsOf(schema, `${prefix}${name}.`)];
    }),
  ];
}

function fields(title: string, schema: Schema = {}): string {
  const rows = rowsOf(schema);
  return rows.length > 0 ? `<h3>${title}</h3><table>${rows.join("")}</table>` : "";
}

function entry(method: string, path: string, operation: Operation): string {
  const { operationId, summary, description, parameters = [], requestBody, responses } = operation;
  const address = {
    properties: Object.fromEntries(
      parameters.map((each) => [each.name, { description: each.description, ...each.schema }]),
    ),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
  const json = (body?: Body): Schema | undefined => body?.content?.["application/json"]?.schema;
  return `<details id="${operationId}"><summary><b>${method.toUpperCase()}</b><code>${escaped(path)}</code><span>${escaped(summary)}</span></summary>
<div><p>${escaped(description)}</p>${fields("In the address", address)}${fields("Body", json(requestBody))}${fields("Reply", json(responses["200"]))}</div></details>`;
}

/** The OpenAPI document as a page that runs no script and loads nothing. */
export function referencePage({ info, paths = {}, servers }: OpenApiDocument): Response {
  const groups = new Map<string, string[]>();
  for (const [path, item] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(item as Record<string, Operation>)) {
      const [tag] = operation.tags;
      groups.set(tag, [...(groups.get(tag) ?? []), entry(method, path, operation)]);
    }
  }
  const tags = [...groups.keys()].sort();
  const base = servers?.[0]?.url;
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Sluice API</title><style>${STYLE}</style><main><h1>Sluice API <span>${escaped(info.version)}</span></h1>
<p>Paths start with <code>${base}</code>. Send a personal token, which you create under Account. ${escaped(info.description ?? "")}
A refusal lists its causes in <code>data.problems</code>. For tools there is <a href="openapi.json">openapi.json</a>.</p>
<pre>curl -H "Authorization: Bearer $SLUICE_TOKEN" "$SLUICE_URL${base}/runs" --json '{"target": "daily_revenue"}'</pre>
<nav aria-label="Subjects">${tags.map((tag) => `<a href="#${tag}">${tag}</a>`).join("")}</nav>
${tags.map((tag) => `<h2 id="${tag}">${tag}</h2>${groups.get(tag)!.join("\n")}`).join("\n")}</main></html>`;
  const policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
  return new Response(page, {
    headers: { "content-type": "text/html; charset=utf-8", "content-security-policy": policy },
  });
}
