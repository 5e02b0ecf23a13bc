// What can be known of a document's expressions before any data is read.
import {
  checkDocument,
  checkWorkspace,
  type Document,
  documentId,
  documentScope,
  fieldsOf,
  type PlanDocument,
  ROOT_FRAME,
  type TaskDocument,
  valueAt,
  type Workspace,
} from "@sluice/documents";
import { attempt, childrenOf, parseExpression, type Place, placed, type Problem } from "@sluice/language";
import { ANY_MOMENT, type Lookup, resolve } from "@sluice/parameters";
import { duckdb } from "./dialect/duckdb";
import { type ConditionOptions, conditionQuery } from "./expression/standalone";
import { functionNamed, unknownFunction } from "./functions/catalogue";

type HttpTask = Extract<TaskDocument, { type: "http" }>;

/** What the document's own check says, or only a run can tell. */
const NO_NEWS = ["pending_value", "unknown_parameter", "bad_reference"];

function unknownCalls(expression: string): Problem[] {
  const parsed = attempt(() => parseExpression(expression));
  const nodes = parsed.ok ? [parsed.value] : [];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  return nodes.flatMap((node) =>
    node.kind === "call" && !functionNamed(node.name)
      ? [placed(unknownFunction(node.name), { span: node.span })]
      : [],
  );
}

/** Types wait for the data's columns, but a misspelt function does not. */
function unknownFunctions(document: Document): Problem[] {
  return fieldsOf(document)
    .filter(({ role }) => role === "expression" || role === "condition")
    .flatMap(({ text, path }) => {
      const operator =
        document.kind === "flow" && path[0] === "operators" ? document.operators[Number(path[1])] : undefined;
      const step =
        document.kind === "plan" && path[0] === "steps" ? document.steps[Number(path[1])] : undefined;
      const place = { document: documentId(document), path, operator: operator?.name, step: step?.name };
      return unknownCalls(text).map((problem) => placed(problem, place));
    });
}

/** Types a condition that reads no rows. A run can set other values, so a fault must also hold with nulls in their place. */
function conditionProblems(
  text: unknown,
  at: Place,
  lookup: Lookup,
  values?: ConditionOptions["values"],
): Problem[] {
  if (typeof text !== "string" || !attempt(() => parseExpression(text)).ok) return [];
  const problemsWith = (names: Lookup): Problem[] => {
    const compiled = attempt(() =>
      conditionQuery(text, { ...ANY_MOMENT, lookup: names, values, at, dialect: duckdb }),
    );
    return compiled.ok ? [] : compiled.problems.filter(({ code }) => !NO_NEWS.includes(code));
  };
  const found = problemsWith(lookup);
  if (found.length === 0 || problemsWith((name) => ({ ...lookup(name), text: null })).length === 0) return [];
  return found.map((problem) => ({ ...problem, at: { ...problem.at, ...at } }));
}

function lookupIn(workspace: Workspace, document: PlanDocument | HttpTask): Lookup {
  let lookup: Lookup | undefined;
  return (name) =>
    (lookup ??= resolve(documentScope(workspace, document), ANY_MOMENT).lookupFrom(ROOT_FRAME))(name);
}

function whenProblems(workspace: Workspace, plan: PlanDocument): Problem[] {
  const own = lookupIn(workspace, plan);
  const lookup: Lookup = (name) => {
    if (!name.startsWith("steps.")) return own(name);
    const type = name.endsWith(".rows") ? "LONG" : "STRING";
    return { type, declaration: { name, type }, text: null };
  };
  return plan.steps.flatMap(({ name, when }, index) =>
    conditionProblems(
      when,
      { document: documentId(plan), step: name, path: ["steps", index, "when"] },
      lookup,
    ),
  );
}

/** What the conditions of an HTTP task can name, with a reply's values if there is one. */
export function replyColumns(
  outputs: Readonly<Record<string, string | null>>,
  reply?: { readonly status: number; readonly text: string },
): NonNullable<ConditionOptions["values"]> {
  const texts = Object.entries({ body: reply?.text ?? null, ...outputs }).map(([name, text]) => ({
    name,
    type: { kind: "STRING" } as const,
    text: reply ? text : null,
  }));
  const status = {
    name: "status",
    type: { kind: "INTEGER" },
    text: reply ? String(reply.status) : null,
  } as const;
  return Object.hasOwn(outputs, "status") ? texts : [status, ...texts];
}

function replyProblems(workspace: Workspace, task: HttpTask): Problem[] {
  const [lookup, columns] = [lookupIn(workspace, task), replyColumns(task.outputs ?? {})];
  return [["success"], ["poll", "until"]].flatMap((path) =>
    conditionProblems(valueAt(task, path), { document: documentId(task), path }, lookup, columns),
  );
}

export function expressionProblems(workspace: Workspace, document: Document): Problem[] {
  const unknown = unknownFunctions(document);
  if (unknown.length > 0) return unknown;
  if (document.kind === "plan") return whenProblems(workspace, document);
  return document.kind === "task" && document.type === "http" ? replyProblems(workspace, document) : [];
}

/** All that is wrong with a document, as far as can be told without its data. */
export function documentProblems(workspace: Workspace, document: Document): Problem[] {
  return [...checkDocument(workspace, document), ...expressionProblems(workspace, document)];
}

export function workspaceProblems(workspace: Workspace): Problem[] {
  return [
    ...checkWorkspace(workspace),
    ...workspace.documents.flatMap((document) => expressionProblems(workspace, document)),
  ];
}
