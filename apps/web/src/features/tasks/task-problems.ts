import {
  checkDocument,
  documentId,
  ROOT_FRAME,
  type TaskDocument,
  valueAt,
  type Workspace,
} from "@sluice/documents";
import type { Problem } from "@sluice/language";
import { resolveDraft } from "@/features/parameters/references";
import { conditionProblems, isFaulted } from "./condition-problems";
import type { TaskOf } from "./task-types";

const CONDITIONS = [["success"], ["poll", "until"]];

/** What the conditions of an HTTP task can name. */
export function replyColumns({
  outputs = {},
}: TaskOf<"http">): { name: string; type: { kind: "INTEGER" | "STRING" } }[] {
  const kinds = new Map<string, "INTEGER" | "STRING">([
    ["status", "INTEGER"],
    ["body", "STRING"],
  ]);
  for (const name of Object.keys(outputs)) kinds.set(name, "STRING");
  return [...kinds].map(([name, kind]) => ({ name, type: { kind } }));
}

/** The check speaks of keys that a mapping lacks. A form asks for them at their fields. */
function atItsField(task: TaskDocument, problem: Problem): Problem {
  const { document, path = [] } = problem.at ?? {};
  if (problem.code !== "missing_key" || document !== documentId(task) || path.length > 1) return problem;
  const asking = (key: string, message: string): Problem => ({
    code: problem.code,
    message,
    at: { document, path: [...path, key] },
  });
  if (problem.message.includes("asset")) return asking("asset", "Choose an asset.");
  return problem.message.includes("entity") ? asking("entity", "Name a file or a table.") : problem;
}

export function taskProblems(workspace: Workspace, task: TaskDocument): Problem[] {
  const found = checkDocument(workspace, task).map((problem) => atItsField(task, problem));
  if (task.type !== "http") return found;
  const options = {
    lookup: resolveDraft(workspace, task).lookupFrom(ROOT_FRAME),
    values: replyColumns(task).map((column) => ({ ...column, text: null })),
  };
  const typed = CONDITIONS.map((path) => ({ document: documentId(task), path }))
    .filter((at) => !isFaulted(found, at))
    .flatMap((at) => conditionProblems(valueAt(task, at.path) as string | undefined, at, options));
  return [...found, ...typed];
}
