import type { Document, Workspace } from "@sluice/documents";
import type { Problem } from "@sluice/language";
import { useEffect, useState } from "react";

const SLICE_MS = 12;

export interface Checked {
  /** Only the documents that have any. */
  readonly problems: ReadonlyMap<Document, readonly Problem[]>;
  readonly done: boolean;
}

/** Checks documents a few at a time, so that a large workspace never blocks the page. Memoise `documents`. */
export function useProblems(
  workspace: Workspace,
  documents: readonly Document[] = workspace.documents,
): Checked {
  const [checked, setChecked] = useState<Checked>({ problems: new Map(), done: false });
  useEffect(() => {
    const problems = new Map<Document, readonly Problem[]>();
    let [next, stopped] = [0, false];
    async function slice(): Promise<void> {
      // The compiler is large, so a list shows before it has come.
      const { documentProblems } = await import("@sluice/compiler");
      if (stopped) return;
      for (
        const end = performance.now() + SLICE_MS;
        next < documents.length && performance.now() < end;
        next++
      ) {
        const found = documentProblems(workspace, documents[next]!);
        if (found.length > 0) problems.set(documents[next]!, found);
      }
      if (next < documents.length) setTimeout(() => void slice());
      else setChecked({ problems, done: true });
    }
    void slice();
    return () => void (stopped = true);
  }, [workspace, documents]);
  return checked;
}
