"use client";

import { documentId, type DocumentKind, type DocumentOf } from "@sluice/documents";
import { Copy, Folder, PencilLine, SearchX, Trash2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { matchesSearch, plural } from "@/lib/format";
import { documentPath, KINDS } from "@/lib/routes";
import { useProblems } from "@/lib/use-problems";
import { useSearchParam } from "@/lib/use-search-param";
import { useShowMore } from "@/lib/use-show-more";
import { useMembership, useWorkspace } from "@/lib/workspace";
import { Badge } from "@/ui/badge";
import { SearchInput, Select } from "@/ui/input";
import { ActionsMenu, MenuItem, MenuSeparator } from "@/ui/menu";
import { Card } from "@/ui/page";
import { EmptyState } from "@/ui/states";
import { RowLink, Table, Td, Th, Tr } from "@/ui/table";
import { RelativeTime } from "@/ui/time";
import { DeleteDocumentDialog, DuplicateDocumentDialog, RenameDocumentDialog } from "./document-dialogs";
import { ProblemBadge } from "./problem-badge";

const DIALOGS = {
  rename: RenameDocumentDialog,
  duplicate: DuplicateDocumentDialog,
  delete: DeleteDocumentDialog,
};

interface DocumentListProps<Kind extends DocumentKind> {
  kind: Kind;
  /** Further columns, by heading. */
  columns?: Record<string, (document: DocumentOf<Kind>) => ReactNode>;
  /** Buttons at the end of a row. */
  actions?: (document: DocumentOf<Kind>) => ReactNode;
  /** Shown while the workspace has none of this kind. */
  empty: ReactNode;
}

/** All documents of one kind: searchable, with their problems, and Rename, Duplicate and Delete. */
export function DocumentList<Kind extends DocumentKind>({
  kind,
  columns = {},
  actions,
  empty,
}: DocumentListProps<Kind>): ReactNode {
  const workspace = useWorkspace();
  const { href, can } = useMembership();
  const [search, setSearch] = useSearchParam("q");
  const [folder, setFolder] = useSearchParam("folder");
  const [dialog, setDialog] = useState<{
    Dialog: (typeof DIALOGS)[keyof typeof DIALOGS];
    document: DocumentOf<Kind>;
  }>();
  const all = useMemo(
    () => workspace.documents.filter((each): each is DocumentOf<Kind> => each.kind === kind),
    [workspace, kind],
  );
  const found = useMemo(
    () =>
      all.filter(
        (each) =>
          (!folder || each.folder === folder) &&
          matchesSearch(search, each.name, each.description, each.folder),
      ),
    [all, folder, search],
  );
  const [shown, showMore] = useShowMore(found);
  const { problems } = useProblems(workspace, shown);
  const folders = [...new Set(all.flatMap((each) => each.folder || []))].sort();
  const { label, icon: Icon } = KINDS[kind];
  if (all.length === 0) return <Card>{empty}</Card>;

  return (
    <>
      <div className="flex items-center gap-2">
        <SearchInput label={`Search ${kind}s`} value={search} onChange={setSearch} />
        {folders.length > 0 && (
          <Select
            aria-label="Folder"
            value={folder}
            options={[{ value: "", label: "All folders" }, ...folders]}
            onChange={setFolder}
            className="w-44"
          />
        )}
        <span role="status" className="ml-auto text-muted">
          {plural(found.length, kind)}
        </span>
      </div>
      {found.length === 0 ? (
        <Card>
          <EmptyState icon={SearchX} title={`No ${kind} matches`}>
            Try fewer letters, or another folder.
          </EmptyState>
        </Card>
      ) : (
        <Table
          label={`${label}s`}
          head={
            <>
              <Th>Name</Th>
              {Object.keys(columns).map((heading) => (
                <Th key={heading}>{heading}</Th>
              ))}
              <Th>Updated</Th>
              <Th hidden>Actions</Th>
            </>
          }
        >
          {shown.map((document) => {
            const version = workspace.versions[documentId(document)];
            const open = (action: keyof typeof DIALOGS) => (): void =>
              setDialog({ Dialog: DIALOGS[action], document });
            return (
              <Tr key={document.name}>
                <Td className="py-2">
                  <div className="flex items-center gap-2">
                    <Icon className="text-muted" />
                    <RowLink href={href(documentPath(document))}>{document.name}</RowLink>
                    {document.folder && <Badge icon={Folder}>{document.folder}</Badge>}
                    <ProblemBadge problems={problems.get(document)} />
                  </div>
                  {document.description && (
                    <p className="line-clamp-1 pl-6 text-xs/5 text-muted">{document.description}</p>
                  )}
                </Td>
                {Object.entries(columns).map(([heading, cell]) => (
                  <Td key={heading}>{cell(document)}</Td>
                ))}
                <Td className="text-muted">{version && <RelativeTime time={version.updatedAt} />}</Td>
                <Td>
                  <div className="relative flex items-center justify-end gap-1">
                    {actions?.(document)}
                    {can("editor") && (
                      <ActionsMenu label={`Actions for ${document.name}`}>
                        <MenuItem icon={PencilLine} onSelect={open("rename")}>
                          Rename
                        </MenuItem>
                        <MenuItem icon={Copy} onSelect={open("duplicate")}>
                          Duplicate
                        </MenuItem>
                        <MenuSeparator />
                        <MenuItem icon={Trash2} danger onSelect={open("delete")}>
                          Delete
                        </MenuItem>
                      </ActionsMenu>
                    )}
                  </div>
                </Td>
              </Tr>
            );
          })}
        </Table>
      )}
      {showMore}
      {dialog && <dialog.Dialog document={dialog.document} onClose={() => setDialog(undefined)} />}
    </>
  );
}
