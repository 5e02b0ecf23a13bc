"use client";

import { checkDocument, documentId, type ScheduleDocument } from "@sluice/documents";
import { isError } from "@sluice/language";
import { type ReactNode, useMemo, useState } from "react";
import { YamlTab } from "@/features/designer/editing/yaml-tab";
import { useMembership, useSaveDocument, useWorkspace } from "@/lib/workspace";
import { FormDialog } from "@/ui/dialog";

/** Saved only by its button, since half a pattern could fire. */
export function ScheduleYaml({
  stored,
  onClose,
}: {
  stored: ScheduleDocument;
  onClose: () => void;
}): ReactNode {
  const workspace = useWorkspace();
  const readOnly = !useMembership().can("editor");
  const save = useSaveDocument();
  const id = documentId(stored);
  const [revision] = useState(workspace.versions[id]?.revision);
  const [document, change] = useState({ ...stored });
  const [applied, setApplied] = useState(false);
  const problems = useMemo(() => checkDocument(workspace, document), [workspace, document]);
  return (
    <FormDialog
      size="wide"
      title={`${stored.name} as YAML`}
      description="Saving fires no past tick, and leaves queued runs as they are."
      action="Save"
      disabled={
        !applied ||
        problems.some((each) => isError(each) && each.code !== "conflict" && each.at?.document === id)
      }
      onSubmit={() => save(document, revision)}
      onClose={onClose}
    >
      <div className="flex h-80 overflow-hidden rounded-lg border">
        <YamlTab<ScheduleDocument>
          editor={{ document, change, readOnly }}
          problems={problems}
          onTyped={setApplied}
        />
      </div>
    </FormDialog>
  );
}
