"use client";

import { flowSchema } from "@sluice/documents";
import type { ReactNode } from "react";
import { DocumentForm } from "@/features/designer/form/document-form";
import { SchemaFields } from "@/features/designer/form/schema-fields";
import { ParametersPanel } from "@/features/parameters/panel/parameters-panel";
import { Segmented } from "@/ui/segmented";
import { Destinations } from "./destinations";
import type { PropertiesProps } from "./operator-properties";

const SECTIONS = [
  { value: "parameters", label: "Parameters" },
  { value: "destinations", label: "Destinations" },
  { value: "details", label: "Details" },
];

const WORDING = {
  folder: { hint: "Groups flows in the list." },
  fileParameters: {
    label: "Take names from a parameter file",
    hint: "Custom SQL may then use names that only a task's parameter file declares.",
  },
};

/** What the panel shows while no operator is selected. */
export function FlowProperties({
  section,
  onSection,
  ...props
}: PropertiesProps & { section: string; onSection: (section: string) => void }): ReactNode {
  const { editor, analysis, onSelect } = props;
  const { workspace, document, readOnly, change } = editor;
  return (
    <>
      <Segmented
        label="Properties of the flow"
        value={section}
        options={SECTIONS}
        onChange={onSection}
        className="mx-3 mt-3 w-auto"
      />
      {section === "parameters" ? (
        <div className="min-h-0 flex-1">
          <ParametersPanel
            workspace={workspace}
            document={document}
            onChange={readOnly ? undefined : change}
            saveDraft={() => editor.flush()}
            onFocusOperator={(name) => onSelect([name])}
          />
        </div>
      ) : (
        <div className="min-h-0 flex-1 overflow-y-auto p-4">
          {section === "destinations" ? (
            <Destinations {...props} />
          ) : (
            <DocumentForm
              workspace={workspace}
              document={document}
              onChange={change}
              problems={analysis.problems}
              readOnly={readOnly}
              wording={WORDING}
            >
              <SchemaFields
                schema={flowSchema}
                path={[]}
                keys={["description", "folder", "fileParameters"]}
              />
            </DocumentForm>
          )}
        </div>
      )}
    </>
  );
}
