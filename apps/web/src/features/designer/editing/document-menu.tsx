"use client";

import { exportFlow, type Runnable, toYaml } from "@sluice/documents";
import { CirclePlay, Copy, Download, Ellipsis, History, PencilLine, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import {
  DeleteDocumentDialog,
  DuplicateDocumentDialog,
  RenameDocumentDialog,
} from "@/features/documents/document-dialogs";
import { documentPath } from "@/lib/routes";
import { saveFile } from "@/lib/save-file";
import { useMembership } from "@/lib/workspace";
import { Button } from "@/ui/button";
import { Menu, MenuItem, MenuSeparator } from "@/ui/menu";
import { toastError } from "@/ui/toast";
import { RevisionsDialog } from "./revisions-dialog";
import type { DocumentEditor } from "./use-document-editor";

type Action = "revisions" | "rename" | "duplicate" | "delete";

/** What can be done with a flow, task or plan as a whole. */
export function DocumentMenu<Edited extends Runnable>({
  editor,
  children,
}: {
  editor: DocumentEditor<Edited>;
  children?: ReactNode;
}): ReactNode {
  const { document, workspace } = editor;
  const { kind, name } = document;
  const { href } = useMembership();
  const router = useRouter();
  const [action, setAction] = useState<Action>();
  const dialog = { document, onClose: (): void => setAction(undefined) };
  const afterSaving = (next: Action) => (): void =>
    void editor.flush().then(() => setAction(next), toastError);
  return (
    <>
      <Menu trigger={<Button icon={Ellipsis} aria-label="More" className="w-8 px-0" />}>
        {children}
        <MenuItem icon={CirclePlay} href={href(`/runs?target=${encodeURIComponent(name)}`)}>
          Runs
        </MenuItem>
        <MenuItem icon={History} onSelect={afterSaving("revisions")}>
          Revisions
        </MenuItem>
        <MenuItem
          icon={Download}
          onSelect={() => saveFile(`${name}.yaml`, toYaml(exportFlow(workspace, name)), "application/yaml")}
        >
          Export
        </MenuItem>
        {!editor.readOnly && (
          <>
            <MenuSeparator />
            <MenuItem icon={PencilLine} onSelect={afterSaving("rename")}>
              Rename
            </MenuItem>
            <MenuItem icon={Copy} onSelect={() => setAction("duplicate")}>
              Duplicate
            </MenuItem>
            <MenuItem icon={Trash2} danger onSelect={afterSaving("delete")}>
              Delete
            </MenuItem>
          </>
        )}
      </Menu>
      {action === "revisions" && <RevisionsDialog editor={editor} onClose={dialog.onClose} />}
      {action === "rename" && (
        <RenameDocumentDialog
          {...dialog}
          onRenamed={(to) => router.replace(href(documentPath({ kind, name: to })))}
        />
      )}
      {action === "duplicate" && <DuplicateDocumentDialog {...dialog} />}
      {action === "delete" && (
        <DeleteDocumentDialog {...dialog} onDeleted={() => router.replace(href(`/${kind}s`))} />
      )}
    </>
  );
}
