import { checkDocument, type Document, type Workspace } from "@sluice/documents";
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
    let next = 0;
    function slice(): void {
      for (
        const end = performance.now() + SLICE_MS;
        next < documents.length && performance.now() < end;
        next++
      ) {
        const found = checkDocument(workspace, documents[next]!);
        if (found.length > 0) problems.set(documents[next]!, found);
      }
      if (next < documents.length) timer = setTimeout(slice);
      else setChecked({ problems, done: true });
    }
    let timer = setTimeout(slice);
    return () => clearTimeout(timer);
  }, [workspace, documents]);
  return checked;
}
