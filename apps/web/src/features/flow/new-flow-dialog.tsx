"use client";

import { type FlowDocument, flowSchema } from "@sluice/documents";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { refusalOf } from "@/features/designer/form/schema-shape";
import { documentPath } from "@/lib/routes";
import { useMembership, useSaveDocument } from "@/lib/workspace";
import { FormDialog } from "@/ui/dialog";
import { Field } from "@/ui/field";
import { Input } from "@/ui/input";

export function NewFlowDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { href } = useMembership();
  const router = useRouter();
  const save = useSaveDocument();
  const [name, setName] = useState("");
  const [description, setDescription] = useState("");
  const refusal = refusalOf(flowSchema.shape.name, name);
  async function create(): Promise<void> {
    const flow: FlowDocument = { kind: "flow", name, ...(description && { description }), operators: [] };
    await save(flow, null);
    router.push(href(documentPath(flow)));
  }
  return (
    <FormDialog
      size="sm"
      title="New flow"
      action="Create"
      disabled={refusal !== undefined}
      onSubmit={create}
      onClose={onClose}
    >
      <Field label="Name" error={name && refusal}>
        <Input
          mono
          placeholder="monthly_sales"
          value={name}
          onChange={({ target }) => setName(target.value.replace(/\s/g, "_"))}
        />
      </Field>
      <Field label="Description" optional>
        <Input value={description} onChange={({ target }) => setDescription(target.value)} />
      </Field>
    </FormDialog>
  );
}
