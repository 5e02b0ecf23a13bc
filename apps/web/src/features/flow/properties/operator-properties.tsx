"use client";

import { type FlowDocument, type Operator, renameOperator } from "@sluice/documents";
import { attempt } from "@sluice/language";
import { Trash2, X } from "lucide-react";
import type { ReactNode } from "react";
import type { DocumentEditor } from "@/features/designer/editing/use-document-editor";
import { CheckedInput } from "@/features/designer/form/checked-input";
import { problemText } from "@/lib/errors";
import { TONES } from "@/ui/badge";
import { IconButton } from "@/ui/button";
import { cn } from "@/ui/cn";
import { Tab, TabList, TabPanel, Tabs } from "@/ui/tabs";
import { toastError } from "@/ui/toast";
import { removeOperators } from "../graph-edits";
import { OperatorForm } from "../operator-form";
import { lookOf } from "../operators";
import type { FlowAnalysis } from "../use-flow-analysis";
import { columnsOf, ColumnsTab } from "./columns-tab";

export interface PropertiesProps {
  editor: DocumentEditor<FlowDocument>;
  analysis: FlowAnalysis;
  onSelect: (names: readonly string[]) => void;
}

export function OperatorProperties({
  editor,
  analysis,
  operator,
  onSelect,
}: PropertiesProps & { operator: Operator }): ReactNode {
  const { workspace, document: flow, readOnly, change } = editor;
  const { name } = operator;
  const { icon: Icon, tone = "accent", label, description } = lookOf(operator);
  const form = { workspace, flow, name, analysis, readOnly, onChange: change };

  function refusal(to: string): string | undefined {
    const edit = attempt(() => renameOperator(workspace, flow.name, name, to));
    return edit.ok ? undefined : problemText(edit.problems[0]);
  }
  function rename(to: string): void {
    editor.apply(renameOperator(workspace, flow.name, name, to)).catch(toastError);
    onSelect([to]);
  }

  return (
    <>
      <div className="px-4 pt-3">
        <div className="flex items-start gap-1">
          <span className={cn("grid size-8 shrink-0 place-items-center rounded-md", TONES[tone])}>
            <Icon />
          </span>
          <CheckedInput
            key={name}
            settles
            aria-label="Operator name"
            title="Rename"
            value={name}
            readOnly={readOnly}
            check={refusal}
            onChange={rename}
            className="border-transparent px-1.5 text-base font-semibold hover:border-line-strong"
          />
          {!readOnly && (
            <IconButton
              size="md"
              icon={Trash2}
              label={`Delete ${name}`}
              onClick={() => change(removeOperators(flow, [name]))}
            />
          )}
          <IconButton
            size="md"
            icon={X}
            label="Back to the flow's properties"
            className="-mr-2"
            onClick={() => onSelect([])}
          />
        </div>
        <p className="mt-1.5 text-xs text-muted">
          <span className="font-medium text-fg">{label}.</span> {description}
        </p>
      </div>
      <Tabs defaultValue="details" className="mt-1 flex-1">
        <TabList label="Properties" className="px-4">
          <Tab value="details">Details</Tab>
          <Tab value="columns" count={columnsOf(operator, analysis)?.length}>
            Columns
          </Tab>
        </TabList>
        <TabPanel key={`details ${name}`} value="details" className="relative overflow-y-auto p-4">
          <OperatorForm {...form} />
        </TabPanel>
        <TabPanel key={`columns ${name}`} value="columns" className="relative overflow-y-auto p-4">
          <ColumnsTab {...form} operator={operator} onSelect={(added) => onSelect([added])} />
        </TabPanel>
      </Tabs>
    </>
  );
}
