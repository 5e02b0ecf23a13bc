import { type TaskDocument, taskSchema } from "@sluice/documents";
import type { Problem } from "@sluice/language";
import type { ReactNode } from "react";
import type { z } from "zod";
import type { DocumentEditor } from "@/features/designer/editing/use-document-editor";
import { useForm } from "@/features/designer/form/document-form";
import { SchemaFields } from "@/features/designer/form/schema-fields";
import { required } from "@/features/designer/form/schema-shape";
import { Card, Section } from "@/ui/page";
import type { TaskType } from "./task-types";

export interface TaskProps {
  editor: DocumentEditor<TaskDocument>;
  problems: readonly Problem[];
}

/** The schema of a task, or of the mapping under one of its keys. */
export function schemaOf(type: TaskType, key?: string): z.ZodObject {
  const schema: z.ZodObject = taskSchema.options.find((option) => option.shape.type.value === type)!;
  return key === undefined ? schema : (required(schema.shape[key] as z.ZodType) as z.ZodObject);
}

interface KeysProps {
  of: readonly string[];
  /** The task's key that holds them. */
  under?: string;
  more?: readonly string[];
}

/** The fields for some keys of the task that is being edited. */
export function Keys({ of, under, more }: KeysProps): ReactNode {
  const { type } = useForm().document as TaskDocument;
  return <SchemaFields schema={schemaOf(type, under)} path={under ? [under] : []} keys={of} more={more} />;
}

/** Fields side by side. */
export function Row({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid auto-cols-fr items-start gap-4 md:grid-flow-col">{children}</div>;
}

export function Part({
  title,
  description,
  children,
}: {
  title: string;
  description?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div role="group" aria-label={title} className="mb-1">
      <Section title={title} description={description}>
        <Card className="flex flex-col gap-4 p-4">{children}</Card>
      </Section>
    </div>
  );
}
