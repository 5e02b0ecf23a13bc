"use client";

import { findRunnable, type Runnable } from "@sluice/documents";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { documentPath } from "@/lib/routes";
import { useMembership, useSaveDocument, useWorkspace } from "@/lib/workspace";
import { type DialogProps, FormDialog } from "@/ui/dialog";
import { Field } from "@/ui/field";
import { Input } from "@/ui/input";
import { nameProblem } from "./name-problem";

interface NewDocumentProps extends Pick<DialogProps, "title" | "size" | "onClose" | "children"> {
  /** A name to show as an example. */
  example: string;
  create: (common: { name: string; description?: string }) => Runnable;
  disabled?: boolean;
}

/** Asks for the name of a flow, task or plan, saves it and opens it. */
export function NewDocumentDialog({
  example,
  create,
  disabled,
  children,
  ...dialog
}: NewDocumentProps): ReactNode {
  const { href } = useMembership();
  const workspace = useWorkspace();
  const router = useRouter();
  const save = useSaveDocument();
  // As it was on opening, or the new document would be its own rival for a moment.
  const [before] = useState(workspace);
  const [name, setName] = useState("");
  const [description, setDescription] = useState("");
  const refusal = nameProblem(name, findRunnable(before, name));
  async function submit(): Promise<void> {
    const document = create({ name, ...(description && { description }) });
    await save(document, null);
    router.push(href(documentPath(document)));
  }
  return (
    <FormDialog
      size="sm"
      {...dialog}
      action="Create"
      disabled={disabled || refusal !== undefined}
      onSubmit={submit}
    >
      <Field label="Name" error={name && refusal}>
        <Input
          mono
          placeholder={`e.g. ${example}`}
          value={name}
          onChange={({ target }) => setName(target.value.replace(/\s/g, "_"))}
        />
      </Field>
      {children}
      <Field label="Description" optional>
        <Input value={description} onChange={({ target }) => setDescription(target.value)} />
      </Field>
    </FormDialog>
  );
}
