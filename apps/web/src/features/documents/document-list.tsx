"use client";

import { documentId, type DocumentKind, type DocumentOf } from "@sluice/documents";
import { Folder } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { matchesSearch, plural } from "@/lib/format";
import { documentPath, KINDS } from "@/lib/routes";
import { useProblems } from "@/lib/use-problems";
import { useSearchParam } from "@/lib/use-search-param";
import { useShowMore } from "@/lib/use-show-more";
import { useMembership, useWorkspace } from "@/lib/workspace";
import { Badge } from "@/ui/badge";
import { SearchInput, Select } from "@/ui/input";
import { ListToolbar, NoMatch } from "@/ui/list";
import { ActionsMenu } from "@/ui/menu";
import { Card } from "@/ui/page";
import { RowLink, Table, Td, Tr } from "@/ui/table";
import { RelativeTime } from "@/ui/time";
import { useDocumentActions } from "./document-actions";
import { ProblemBadge } from "./problem-badge";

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
  const [actionsFor, dialog] = useDocumentActions();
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
      <ListToolbar
        end={
          <span role="status" className="text-muted">
            {plural(found.length, kind)}
          </span>
        }
      >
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
      </ListToolbar>
      {found.length === 0 ? (
        <NoMatch
          noun={kind}
          onClear={() => {
            setSearch("");
            setFolder("");
          }}
        />
      ) : (
        <Table label={`${label}s`} head={["Name", ...Object.keys(columns), "Updated"]} actions>
          {shown.map((document) => {
            const version = workspace.versions[documentId(document)];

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
                      <ActionsMenu label={`Actions for ${document.name}`}>{actionsFor(document)}</ActionsMenu>
                    )}
                  </div>
                </Td>
              </Tr>
            );
          })}
        </Table>
      )}
      {showMore}
      {dialog}
    </>
  );
}
