"use client";

import type { TaskDocument } from "@sluice/documents";
import { RadioGroup } from "radix-ui";
import { type ReactNode, useState } from "react";
import { NewDocumentDialog } from "@/features/documents/new-document-dialog";
import { useWorkspace } from "@/lib/workspace";
import { Field } from "@/ui/field";
import { Select } from "@/ui/input";
import { TASK_TYPES, type TaskType } from "./task-types";

export function NewTaskDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { documents } = useWorkspace();
  const flows = documents.filter(({ kind }) => kind === "flow").map(({ name }) => name);
  const [type, setType] = useState<TaskType>("flow");
  const [flow, setFlow] = useState(flows.length === 1 ? flows[0] : undefined);

  function create(common: { name: string }): TaskDocument {
    const { start, assetTypes } = TASK_TYPES[type];
    const assets = documents.filter((each) => each.kind === "asset" && assetTypes?.includes(each.type));
    const chosen =
      type === "flow" ? { flow } : type !== "load" && assets.length === 1 && { asset: assets[0]!.name };
    return { kind: "task", ...common, type, ...start, ...chosen } as TaskDocument;
  }

  return (
    <NewDocumentDialog
      size="md"
      title="New task"
      example="load_orders"
      create={create}
      disabled={type === "flow" && !flow}
      onClose={onClose}
    >
      <RadioGroup.Root
        aria-label="Type"
        value={type}
        onValueChange={(next) => setType(next as TaskType)}
        className="grid gap-2 sm:grid-cols-2"
      >
        {Object.entries(TASK_TYPES).map(([value, { label, description, icon: Icon }]) => (
          <RadioGroup.Item
            key={value}
            value={value}
            className="group flex items-start gap-2.5 rounded-lg border border-line-strong p-2.5 text-left hover:bg-canvas aria-checked:border-accent-text aria-checked:bg-accent-soft"
          >
            <Icon className="mt-0.5 text-muted group-aria-checked:text-accent-text" />
            <span>
              <span className="block font-medium">{label}</span>
              <span className="block text-xs text-muted group-aria-checked:text-fg">{description}</span>
            </span>
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      {type === "flow" && (
        <Field
          label="Flow to run"
          hint={flows.length === 0 && "This workspace has no flow yet. Build one first."}
        >
          <Select value={flow} options={flows} onChange={setFlow} />
        </Field>
      )}
    </NewDocumentDialog>
  );
}
