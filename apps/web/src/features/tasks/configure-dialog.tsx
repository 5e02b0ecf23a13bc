"use client";

import { type TaskDocument, withValue } from "@sluice/documents";
import { type ReactNode, useState } from "react";
import type { DocumentEditor } from "@/features/designer/editing/use-document-editor";
import { hasWrongOverride, OverrideTable } from "@/features/parameters/override-table";
import { ReferenceScope } from "@/features/parameters/reference-scope";
import { resolveDraft } from "@/features/parameters/references";
import { plural } from "@/lib/format";
import { FormDialog } from "@/ui/dialog";

/** The task's `values`, beside every parameter that they could set. */
export function ConfigureDialog({
  editor,
  onClose,
}: {
  editor: DocumentEditor<TaskDocument>;
  onClose: () => void;
}): ReactNode {
  const { workspace } = editor;
  const [task, setTask] = useState(editor.document);
  const explanation = resolveDraft(workspace, task);
  const stronger = task.parameterFile ? "Its parameter file, a plan step" : "A plan step";
  return (
    <FormDialog
      size="xl"
      title="Configure parameters"
      description={`Change a value to set it for this task alone. ${stronger}, a schedule or a single run can still replace it.`}
      action="Save"
      disabled={hasWrongOverride(explanation, task.values)}
      aside={
        <span role="status" className="text-muted">
          {plural(Object.keys(task.values ?? {}).length, "value")} set
        </span>
      }
      onSubmit={() => editor.change(task)}
      onClose={onClose}
    >
      <ReferenceScope workspace={workspace} document={task} onChange={setTask}>
        <OverrideTable
          explanation={explanation}
          values={task.values}
          onChange={(values) => setTask(withValue(task, ["values"], values))}
        />
      </ReferenceScope>
    </FormDialog>
  );
}
