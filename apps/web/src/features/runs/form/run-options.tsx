import { ENGINES, type Runnable } from "@sluice/documents";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useMembership } from "@/lib/workspace";
import { Field } from "@/ui/field";
import { Input, Select } from "@/ui/input";
import type { RunRequest } from "./run-request";

const ENGINE_LABELS = { duckdb: "DuckDB", spark: "Spark" };
const SAVED_CHOICES = [
  { value: "", label: "Go on, unless other values have changed" },
  { value: "carry", label: "Go on from the saved value" },
  { value: "fresh", label: "Start again from the default" },
  { value: "leave", label: "Read the saved value, save nothing" },
] as const;

interface OptionsProps {
  request: RunRequest;
  onChange: (request: RunRequest) => void;
}

export function SavedChoice({
  request,
  onChange,
  unsettled,
}: OptionsProps & { unsettled?: string }): ReactNode {
  return (
    <Field label="Saved in-out values" error={unsettled && `${unsettled} Choose what this run does.`}>
      <Select
        value={request.saved ?? ""}
        options={SAVED_CHOICES}
        onChange={(saved) => onChange({ ...request, saved: saved || undefined })}
      />
    </Field>
  );
}

export function RunOptions({
  document,
  request,
  onChange,
}: OptionsProps & { document: Runnable }): ReactNode {
  const { can } = useMembership();
  const file = document.kind === "task" && can("editor") ? document.parameterFile : undefined;
  const hasEngine = document.kind !== "task" || document.type === "flow" || document.type === "load";
  const fileField = (key: "directory" | "name"): ReactNode => (
    <Field label={`Parameter file ${key}`}>
      <Input
        mono
        placeholder={file?.[key]}
        value={request.parameterFile?.[key] ?? ""}
        onChange={({ target }) => {
          const changed = { ...request.parameterFile, [key]: target.value || undefined };
          onChange({ ...request, parameterFile: changed.directory || changed.name ? changed : undefined });
        }}
      />
    </Field>
  );
  return (
    <details className="group border-t pt-2">
      <summary className="flex h-7 w-fit items-center gap-1 rounded-sm font-medium text-muted hover:text-fg">
        <ChevronRight className="transition-transform group-open:rotate-90" />
        More options
      </summary>
      <div className="mt-2 grid gap-4 sm:grid-cols-2">
        <Field label="Reference time (UTC)" hint="What “today” counts from. Empty means now.">
          <Input
            type="datetime-local"
            max="9999-12-31T23:59"
            defaultValue={request.referenceTime?.slice(0, 16)}
            onChange={({ target }) =>
              onChange({
                ...request,
                referenceTime: target.value ? `${target.value.slice(0, 16)}:00Z` : undefined,
              })
            }
          />
        </Field>
        {hasEngine && (
          <Field label="Engine">
            <Select
              value={request.engine ?? ""}
              options={[
                { value: "", label: "Default" },
                ...ENGINES.map((value) => ({ value, label: ENGINE_LABELS[value] })),
              ]}
              onChange={(engine) => onChange({ ...request, engine: engine || undefined })}
            />
          </Field>
        )}
        {request.each && (
          <Field label="Runs at a time" optional>
            <Input
              type="number"
              min={1}
              value={request.concurrency ?? ""}
              onChange={({ target }) =>
                onChange({ ...request, concurrency: target.valueAsNumber || undefined })
              }
            />
          </Field>
        )}
        {file && fileField("directory")}
        {file && fileField("name")}
      </div>
    </details>
  );
}
