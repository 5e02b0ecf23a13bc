"use client";

import { checkDocument, type DatasetDocument, whereDocumentUsed } from "@sluice/documents";
import { Copy, Ellipsis, History, PencilLine, Trash2, Workflow } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { ConflictNotice, SaveStatus, UndoRedo } from "@/features/designer/editing/editor-status";
import { RevisionsDialog } from "@/features/designer/editing/revisions-dialog";
import { type DocumentEditor, useDocumentEditor } from "@/features/designer/editing/use-document-editor";
import {
  DeleteDocumentDialog,
  DuplicateDocumentDialog,
  RenameDocumentDialog,
} from "@/features/documents/document-dialogs";
import { OpenedDocument } from "@/features/documents/opened-document";
import { ProblemBadge } from "@/features/documents/problem-badge";
import { ParametersPanel } from "@/features/parameters/panel/parameters-panel";
import { documentPath, placePath } from "@/lib/routes";
import { useMembership } from "@/lib/workspace";
import { Button } from "@/ui/button";
import { Field } from "@/ui/field";
import { Input, Textarea } from "@/ui/input";
import { Link } from "@/ui/link";
import { Menu, MenuItem, MenuSeparator } from "@/ui/menu";
import { PageHeader, Section } from "@/ui/page";
import { placeText } from "@/ui/problem-list";
import { toastError } from "@/ui/toast";
import { NewFlowDialog } from "./new-flow-dialog";
import { Workbench } from "./workbench";

type Action = "flow" | "revisions" | "rename" | "duplicate" | "delete";

function About({
  editor: { document, workspace, change, readOnly },
}: {
  editor: DocumentEditor<DatasetDocument>;
}): ReactNode {
  const { href } = useMembership();
  const uses = whereDocumentUsed(workspace, document);
  return (
    <div className="flex flex-col gap-4 p-4">
      <Field label="Description" optional>
        <Textarea
          disabled={readOnly}
          value={document.description ?? ""}
          onChange={({ target }) =>
            change({ ...document, description: target.value || undefined }, "description")
          }
        />
      </Field>
      <Field label="Folder" optional hint="Groups datasets in the library.">
        <Input
          disabled={readOnly}
          value={document.folder ?? ""}
          onChange={({ target }) => change({ ...document, folder: target.value || undefined }, "folder")}
        />
      </Field>
      <Section
        title="Used in"
        description={
          uses.length === 0
            ? "Nothing reads this dataset yet."
            : "A change here reaches these at their next run."
        }
      >
        <ul className="flex flex-col">
          {uses.map((at, index) => (
            <li key={index}>
              <Link href={href(placePath(at) ?? "")} className="link leading-7">
                {placeText(at)}
              </Link>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}

function DatasetEditor({ opened }: { opened: DatasetDocument }): ReactNode {
  const editor = useDocumentEditor(opened);
  const { document, workspace, change, readOnly } = editor;
  const { href } = useMembership();
  const router = useRouter();
  const [action, setAction] = useState<Action>();
  const open = (next: Action) => (): void => void editor.flush().then(() => setAction(next), toastError);
  const onClose = (): void => setAction(undefined);
  return (
    <>
      <PageHeader
        title={document.name}
        parents={[{ label: "Library", href: href("/library") }]}
        status={
          <>
            <ProblemBadge problems={checkDocument(workspace, document)} />
            <SaveStatus editor={editor} />
          </>
        }
        actions={
          <>
            <UndoRedo editor={editor} />
            <Menu trigger={<Button icon={Ellipsis} aria-label="More" className="w-8 px-0" />}>
              <MenuItem icon={History} onSelect={open("revisions")}>
                Revisions
              </MenuItem>
              {!readOnly && (
                <>
                  <MenuSeparator />
                  <MenuItem icon={PencilLine} onSelect={open("rename")}>
                    Rename
                  </MenuItem>
                  <MenuItem icon={Copy} onSelect={open("duplicate")}>
                    Duplicate
                  </MenuItem>
                  <MenuItem icon={Trash2} danger onSelect={open("delete")}>
                    Delete
                  </MenuItem>
                </>
              )}
            </Menu>
            {!readOnly && (
              <Button variant="primary" icon={Workflow} onClick={open("flow")}>
                Use in a new flow
              </Button>
            )}
          </>
        }
      />
      <ConflictNotice editor={editor} />
      <Workbench
        workspace={workspace}
        dataset={document}
        readOnly={readOnly}
        onChange={change}
        tabs={{
          Parameters: (
            <ParametersPanel
              workspace={workspace}
              document={document}
              onChange={readOnly ? undefined : change}
              saveDraft={editor.flush}
            />
          ),
          About: <About editor={editor} />,
        }}
      />
      {action === "flow" && <NewFlowDialog dataset={document} onClose={onClose} />}
      {action === "revisions" && <RevisionsDialog editor={editor} onClose={onClose} />}
      {action === "rename" && (
        <RenameDocumentDialog
          document={document}
          onRenamed={(name) => router.replace(href(documentPath({ kind: "dataset", name })))}
          onClose={onClose}
        />
      )}
      {action === "duplicate" && <DuplicateDocumentDialog document={document} onClose={onClose} />}
      {action === "delete" && (
        <DeleteDocumentDialog
          document={document}
          onDeleted={() => router.replace(href("/library"))}
          onClose={onClose}
        />
      )}
    </>
  );
}

export function DatasetPage(): ReactNode {
  return <OpenedDocument kind="dataset" Editor={DatasetEditor} />;
}
