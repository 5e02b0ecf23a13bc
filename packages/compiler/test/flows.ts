import { createLaunch, flowOf, loadProject, resolveLaunch } from "@sluice/documents";
import { formatProblem, parseType } from "@sluice/language";
import { compile, type CompileRequest, duckdb } from "../src";

const referenceTime = "2024-03-01T12:00:00Z";

/** Columns written as `id LONG; price DECIMAL(9,2)`. */
export function columnsOf(text: string) {
  return text.split("; ").map((column) => {
    const [name = "", type = ""] = column.split(" ");
    return { name, type: parseType(type) };
  });
}

export function target(name: string, input: string, more = "") {
  return `name: ${name}, type: target, input: ${input}, asset: files, entity: ${name}.csv, mode: replace, ${more}`;
}

/** Compiles a flow for its targets. A source without columns has no facts. */
export function compileFlow(
  sources: Record<string, string | undefined>,
  operators: string[],
  { parameters = "[]", ...request }: Partial<CompileRequest> & { parameters?: string } = {},
) {
  const all = [
    ...Object.keys(sources).map((name) => `name: ${name}, type: source, asset: files, entity: ${name}.csv`),
    ...operators,
  ];
  const text = `{ kind: asset, name: files, type: folder, path: . }
---
kind: flow
name: f
parameters: ${parameters}
operators:
${all.map((keys) => `  - { ${keys} }`).join("\n")}`;
  const { workspace } = loadProject([{ path: "sluice.yaml", text }]);
  const { graph } = flowOf(workspace, "f");
  const known = Object.entries(sources).flatMap(([node, columns]) =>
    columns ? [{ node, columns: columnsOf(columns) }] : [],
  );
  return compile({
    graph,
    lookupFrom: resolveLaunch(createLaunch(workspace, "f", { referenceTime })).lookupFrom,
    facts: { sources: known, pivots: [] },
    outputs: graph.nodes.filter(({ operator }) => operator.type === "target").map(({ id }) => id),
    dialect: duckdb,
    referenceTime,
    ...request,
  });
}

export function programOf(...args: Parameters<typeof compileFlow>) {
  const { program, problems } = compileFlow(...args);
  if (!program) throw new Error(problems.map(formatProblem).join("\n"));
  return program;
}
