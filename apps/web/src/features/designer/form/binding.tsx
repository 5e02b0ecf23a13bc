"use client";

import {
  assignableParameters,
  assignParameter,
  boundParameter,
  type Declared,
  documentId,
  type Edit,
  removeParameter,
  type Scoped,
  suggestParameter,
  valueAt,
  whereUsed,
  withValue,
} from "@sluice/documents";
import { attempt, type FieldPath, ProblemError } from "@sluice/language";
import { type Declaration, defaultOf } from "@sluice/parameters";
import { Pencil, Plus, Unlink, Variable } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ChangeList } from "@/features/documents/change-list";
import type { ResourceContext } from "@/features/parameters/controls/value-picker";
import { DeclarationDialog } from "@/features/parameters/declaration-dialog";
import { declarationsOf } from "@/features/parameters/declarations";
import { PlaceLink } from "@/features/shell/place-link";
import { plural } from "@/lib/format";
import { Button } from "@/ui/button";
import { FormDialog } from "@/ui/dialog";
import { Menu, MenuItem, MenuLabel, MenuSeparator } from "@/ui/menu";
import { toast, toastError } from "@/ui/toast";
import { useField, useForm } from "./document-form";

interface BindingProps {
  path: FieldPath;
  resource?: ResourceContext;
}

const SMALL = { variant: "ghost", size: "sm", className: "-my-1 h-6 px-1.5" } as const;

function useApply(): (edit: Edit) => void {
  const { onChange } = useForm();
  return ({ documents }) => onChange(documents[0] as Scoped);
}

function Candidates({ path, onPick }: { path: FieldPath; onPick: (name: string) => void }): ReactNode {
  const { workspace, document } = useForm();
  const candidates = assignableParameters(workspace, document, path);
  const type = String(path.at(-1)).toUpperCase();
  return (
    <>
      <MenuLabel>{candidates.length > 0 ? `${type} parameters` : `No ${type} parameter yet`}</MenuLabel>
      {candidates.map(({ name, declaration }) => (
        <MenuItem
          key={name}
          icon={Variable}
          shortcut={declaration && defaultOf(declaration)?.slice(0, 24)}
          onSelect={() => onPick(name)}
        >
          {name}
        </MenuItem>
      ))}
    </>
  );
}

function Assign({ path, resource }: BindingProps): ReactNode {
  const { workspace, document } = useForm();
  const { words } = useField(path);
  const apply = useApply();
  const [suggested, setSuggested] = useState<Declaration>();

  function assign(parameter: string | Declaration): void {
    const edit = assignParameter(workspace, document, path, parameter);
    apply(edit);
    for (const warning of edit.warnings) toast.warning(warning, { duration: 10_000 });
  }
  function orTell(work: () => unknown): void {
    const result = attempt(work);
    if (!result.ok) toastError(new ProblemError(result.problems));
  }
  function startNew(): void {
    const declaration = suggestParameter(workspace, document, path);
    // A field that cannot be bound says so before anything is filled in.
    assignParameter(workspace, document, path, declaration);
    setSuggested(declaration);
  }

  return (
    <>
      <Menu
        trigger={
          <Button {...SMALL} icon={Variable} aria-label={`Assign parameter to ${words.label}`}>
            Assign parameter
          </Button>
        }
      >
        <Candidates path={path} onPick={(name) => orTell(() => assign(name))} />
        <MenuSeparator />
        <MenuItem icon={Plus} onSelect={() => orTell(startNew)}>
          New parameter…
        </MenuItem>
      </Menu>
      {suggested && (
        <DeclarationDialog
          fixedType
          suggested={suggested}
          resource={resource}
          taken={declarationsOf(document).map(({ name }) => name)}
          onSave={assign}
          onClose={() => setSuggested(undefined)}
        />
      )}
    </>
  );
}

function RemoveDialog({
  path,
  bound,
  onClose,
}: {
  path: FieldPath;
  bound: Declared;
  onClose: () => void;
}): ReactNode {
  const { workspace, document } = useForm();
  const apply = useApply();
  const edit = removeParameter(workspace, document, path);
  const others = whereUsed(workspace, bound).filter(({ kind }) => kind === "use").length - 1;
  return (
    <FormDialog
      title={`Remove ${bound.name} from this field?`}
      description={`The field keeps the value as its own. The parameter stays${others > 0 ? `, and so ${others === 1 ? "does" : "do"} its ${plural(others, "other use")}` : ""}.`}
      action="Remove parameter"
      onSubmit={() => apply(edit)}
      onClose={onClose}
    >
      <ChangeList title="What changes" changes={edit.changes} warnings={edit.warnings} />
    </FormDialog>
  );
}

function Bound({ path, resource, bound }: BindingProps & { bound: Declared }): ReactNode {
  const { document, onChange } = useForm();
  const [dialog, setDialog] = useState<"edit" | "remove">();
  const close = (): void => setDialog(undefined);
  const list = bound.operator === undefined ? ["parameters"] : [...path.slice(0, 2), "parameters"];
  const own =
    (bound.document === documentId(document) && (valueAt(document, list) as Declaration[] | undefined)) || [];
  const index = own.findIndex(({ name }) => name === bound.name);
  return (
    <>
      {index < 0 ? (
        <PlaceLink at={{ document: bound.document }} className="-my-1" />
      ) : (
        <Button
          {...SMALL}
          icon={Pencil}
          aria-label={`Edit parameter ${bound.name}`}
          onClick={() => setDialog("edit")}
        >
          Edit parameter
        </Button>
      )}
      <Button
        {...SMALL}
        icon={Unlink}
        aria-label={`Remove parameter ${bound.name}`}
        onClick={() => setDialog("remove")}
      >
        Remove
      </Button>
      {dialog === "edit" && (
        <DeclarationDialog
          declaration={own[index]}
          resource={resource}
          onSave={(edited) => onChange(withValue(document, [...list, index], edited))}
          onClose={close}
        />
      )}
      {dialog === "remove" && <RemoveDialog path={path} bound={bound} onClose={close} />}
    </>
  );
}

/** Assign, Edit and Remove parameter, for the line above a resource or a condition. */
export function Binding(props: BindingProps): ReactNode {
  const { workspace, document, readOnly } = useForm();
  const { value } = useField<string>(props.path);
  if (readOnly) return null;
  const bound = value?.includes("$") ? boundParameter(workspace, document, props.path) : undefined;
  return bound ? <Bound {...props} bound={bound} /> : <Assign {...props} />;
}
