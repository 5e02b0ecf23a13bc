"use client";

import type { Document } from "@sluice/documents";
import { Copy, PencilLine, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { MenuItem, MenuSeparator } from "@/ui/menu";
import { toastError } from "@/ui/toast";
import { DeleteDocumentDialog, DuplicateDocumentDialog, RenameDocumentDialog } from "./document-dialogs";

const DIALOGS = {
  rename: RenameDocumentDialog,
  duplicate: DuplicateDocumentDialog,
  delete: DeleteDocumentDialog,
};

interface ActionOptions {
  /** A dialog opens once this has succeeded. */
  readonly before?: () => Promise<unknown>;
  readonly onRenamed?: (name: string) => void;
  readonly onDeleted?: () => void;
}

/** Rename, Duplicate and Delete: the items for a document's menu, and the dialog that one of them has opened. */
export function useDocumentActions({ before, ...after }: ActionOptions = {}): [
  items: (document: Document) => ReactNode,
  dialog: ReactNode,
] {
  const [open, setOpen] = useState<{ action: keyof typeof DIALOGS; document: Document }>();
  function items(document: Document): ReactNode {
    const start = (action: keyof typeof DIALOGS) => (): void =>
      void Promise.resolve(before?.()).then(() => setOpen({ action, document }), toastError);
    return (
      <>
        <MenuItem icon={PencilLine} onSelect={start("rename")}>
          Rename
        </MenuItem>
        {document.kind !== "asset" && document.kind !== "connection" && (
          <MenuItem icon={Copy} onSelect={start("duplicate")}>
            Duplicate
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuItem icon={Trash2} danger onSelect={start("delete")}>
          Delete
        </MenuItem>
      </>
    );
  }
  const Dialog = open && DIALOGS[open.action];
  return [items, Dialog && <Dialog {...after} document={open.document} onClose={() => setOpen(undefined)} />];
}
