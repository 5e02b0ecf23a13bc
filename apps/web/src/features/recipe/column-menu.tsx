"use client";

import type { SourceColumn } from "@sluice/compiler";
import {
  ArrowDownAZ,
  ArrowDownZA,
  BadgeCheck,
  Columns2,
  Filter,
  PencilLine,
  Repeat2,
  Replace,
  Scissors,
  Sigma,
  Trash2,
} from "lucide-react";
import type { ReactNode } from "react";
import { MenuItem, MenuSeparator } from "@/ui/menu";
import { type NewStep, removeStep, sortStep } from "./column-steps";
import { FilterForm } from "./filter-form";
import { GroupForm } from "./group-form";
import { ConvertForm, ExtractForm, RenameForm, ReplaceForm, SplitForm } from "./step-forms";

const FORMS = [
  { label: "Filter", icon: Filter, form: <FilterForm /> },
  { label: "Group by", icon: Sigma, form: <GroupForm /> },
  { label: "Rename", icon: PencilLine, form: <RenameForm /> },
  { label: "Convert", icon: Repeat2, form: <ConvertForm /> },
  { label: "Replace", icon: Replace, form: <ReplaceForm /> },
  { label: "Extract", icon: Scissors, form: <ExtractForm /> },
  { label: "Split", icon: Columns2, form: <SplitForm /> },
];

interface ColumnMenuProps {
  column: SourceColumn;
  /** Asks for a form to be shown, inside a `StepTargetContext`. */
  onOpen: (form: ReactNode) => void;
  onAdd: (step: NewStep) => void;
  onDeclare: () => void;
}

export function ColumnMenu({ column, onOpen, onAdd, onDeclare }: ColumnMenuProps): ReactNode {
  return (
    <>
      {column.doubt && (
        <p className="mx-1 mb-1 max-w-64 rounded-md bg-warning-soft px-2 py-1.5 text-xs wrap-anywhere">
          {column.doubt.message}
        </p>
      )}
      {column.doubt && (
        <MenuItem icon={BadgeCheck} onSelect={onDeclare}>
          Declare its type…
        </MenuItem>
      )}
      {FORMS.map(({ label, icon, form }) => (
        <MenuItem key={label} icon={icon} onSelect={() => onOpen(form)}>
          {label}…
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem icon={ArrowDownAZ} onSelect={() => onAdd(sortStep(column, "asc"))}>
        Sort ascending
      </MenuItem>
      <MenuItem icon={ArrowDownZA} onSelect={() => onAdd(sortStep(column, "desc"))}>
        Sort descending
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={Trash2} danger onSelect={() => onAdd(removeStep(column))}>
        Remove column
      </MenuItem>
    </>
  );
}
