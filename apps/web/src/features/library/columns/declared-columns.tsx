"use client";

import type { SourceColumn, Table } from "@sluice/compiler";
import type { DeclaredColumn } from "@sluice/documents";
import { columnKey, typeName } from "@sluice/language";
import { Pencil, Plus, TriangleAlert, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { matchesSearch } from "@/lib/format";
import { useShowMore } from "@/lib/use-show-more";
import { Badge } from "@/ui/badge";
import { Button, IconButton } from "@/ui/button";
import { SearchInput } from "@/ui/input";
import { ColumnDialog } from "./column-dialog";
import { cellsOf, declarationOf, describeDrift, withDeclared } from "./declarations";

interface DeclaredColumnsProps {
  value: readonly DeclaredColumn[] | undefined;
  onChange: (declared: DeclaredColumn[] | undefined) => void;
  /** The columns that the source has now. */
  found?: readonly SourceColumn[];
  table?: Table;
  readOnly?: boolean;
}

function detailsOf({ aliases, formats, nulls }: DeclaredColumn): string {
  return [aliases && `also ${aliases.join(", ")}`, formats?.join(", "), nulls && `null: ${nulls.join(", ")}`]
    .filter(Boolean)
    .join(" · ");
}

/** A source's columns, inferred and declared. */
export function DeclaredColumns({
  value,
  onChange,
  found = [],
  table,
  readOnly,
}: DeclaredColumnsProps): ReactNode {
  const [search, setSearch] = useState("");
  const [editing, setEditing] = useState<{ name?: string; found?: SourceColumn }>();
  const known = new Set(found.map(({ name }) => columnKey(name)));
  const all: { name: string; found?: SourceColumn }[] = [
    ...found.map((column) => ({ name: column.name, found: column })),
    ...(value ?? []).filter(({ name }) => !known.has(columnKey(name))).map(({ name }) => ({ name })),
  ];
  const [shown, showMore] = useShowMore(all.filter(({ name }) => matchesSearch(search, name)));
  return (
    <div className="flex flex-col gap-2">
      <div className="flex gap-2">
        <SearchInput label="Search columns" value={search} onChange={setSearch} className="w-auto flex-1" />
        {!readOnly && (
          <Button icon={Plus} onClick={() => setEditing({})}>
            Declare
          </Button>
        )}
      </div>
      {shown.length === 0 ? (
        <p className="py-6 text-center text-muted">
          {all.length === 0 ? "Columns appear here once the source can be read." : "No column matches."}
        </p>
      ) : (
        <ul aria-label="Columns" className="divide-y rounded-lg border">
          {shown.map((column) => {
            const { name } = column;
            const declared = declarationOf(value, name);
            return (
              <li key={name} className="py-1 pr-1 pl-2.5">
                <div className="flex min-h-7 items-center gap-2">
                  <span className="truncate font-medium" title={name}>
                    {name}
                  </span>
                  {declared && <Badge tone="accent">Declared</Badge>}
                  {column.found?.doubt && (
                    <Badge tone="warning" icon={TriangleAlert}>
                      In doubt
                    </Badge>
                  )}
                  <span className="ml-auto max-w-32 truncate text-[11px] tracking-wide text-muted">
                    {column.found ? typeName(column.found.type) : declared?.type}
                  </span>
                  {!readOnly && (
                    <div className="flex">
                      {declared && (
                        <IconButton
                          icon={X}
                          label={`Stop declaring ${name}`}
                          onClick={() => onChange(withDeclared(value, name))}
                        />
                      )}
                      <IconButton
                        icon={Pencil}
                        label={`Declare ${name}`}
                        onClick={() => setEditing(column)}
                      />
                    </div>
                  )}
                </div>
                <p className="pr-2 pb-1 text-xs wrap-anywhere text-muted empty:hidden">
                  {column.found?.doubt?.message ??
                    [
                      column.found?.drift && describeDrift(column.found.drift),
                      declared && detailsOf(declared),
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                </p>
              </li>
            );
          })}
        </ul>
      )}
      {showMore}
      {editing && (
        <ColumnDialog
          {...editing}
          declared={value}
          others={found}
          cells={cellsOf(table, editing.name ?? "")}
          onChange={onChange}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}
