"use client";

import { type Declaration, defaultOf, typeOf } from "@sluice/parameters";
import { Pencil, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { DeclarationDialog } from "@/features/parameters/declaration-dialog";
import { IconButton } from "@/ui/button";
import { useField } from "./document-form";
import { AddButton, Group } from "./list-parts";
import type { FieldProps } from "./schema-shape";

/** The parameters that an operator declares for its own path. */
export function DeclarationsField({ path }: Pick<FieldProps, "path">): ReactNode {
  const { value = [], set, words, error } = useField<Declaration[]>(path);
  const [editing, setEditing] = useState<number>();
  return (
    <Group label={words.label} hint={words.hint} error={error}>
      {value.length > 0 && (
        <ul className="divide-y rounded-lg border">
          {value.map((declaration, index) => (
            <li key={index} className="flex h-9 items-center pr-1 pl-3">
              <code className="max-w-1/2 shrink-0 truncate text-xs font-medium">{declaration.name}</code>
              <span className="mx-2 flex-1 truncate text-xs text-muted">
                {[typeOf(declaration), defaultOf(declaration), declaration.format]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
              <IconButton
                icon={Pencil}
                label={`Edit ${declaration.name}`}
                onClick={() => setEditing(index)}
              />
              <IconButton
                icon={X}
                label={`Delete ${declaration.name}`}
                onClick={() => set(value.length > 1 ? value.toSpliced(index, 1) : undefined)}
              />
            </li>
          ))}
        </ul>
      )}
      <AddButton item="parameter" onClick={() => setEditing(value.length)} />
      {editing !== undefined && (
        <DeclarationDialog
          declaration={value[editing]}
          taken={value.map(({ name }) => name)}
          onSave={(declaration) => set(value.toSpliced(editing, 1, declaration))}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Group>
  );
}
