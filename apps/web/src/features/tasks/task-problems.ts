import { documentProblems } from "@sluice/compiler";
import { documentId, type TaskDocument, type Workspace } from "@sluice/documents";
import type { Problem } from "@sluice/language";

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
  return documentProblems(workspace, task).map((problem) => atItsField(task, problem));
}
