"use client";

import { renameStep, type Step } from "@sluice/documents";
import { attempt } from "@sluice/language";
import { Trash2, X } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { CheckedInput } from "@/features/designer/form/checked-input";
import { DocumentForm } from "@/features/designer/form/document-form";
import { conflictTone } from "@/features/parameters/conflict-card";
import { ReferenceScope } from "@/features/parameters/reference-scope";
import { settablesOf } from "@/features/parameters/settable";
import { problemText } from "@/lib/errors";
import { Badge, TONES } from "@/ui/badge";
import { IconButton } from "@/ui/button";
import { cn } from "@/ui/cn";
import { ProblemList } from "@/ui/problem-list";
import { Tab, TabList, TabPanel, Tabs } from "@/ui/tabs";
import { toastError } from "@/ui/toast";
import { assignedBefore, explainStep, stepOutputs } from "./analysis";
import type { PlanProps } from "./plan-canvas";
import { lookOf } from "./plan-graph";
import { removeSteps } from "./step-edits";
import { STEP_WORDING, StepForm } from "./step-form";
import { StepParameters } from "./step-parameters";

/** Keys whose fields show their own problems. */
const SHOWN_IN_PLACE: readonly unknown[] = [
  "flow",
  "task",
  "plan",
  "after",
  "when",
  "forEach",
  "concurrency",
];

interface StepPropertiesProps extends PlanProps {
  step: Step;
  tab: string;
  onTab: (tab: string) => void;
}

export function StepProperties({
  editor,
  problems,
  step,
  tab,
  onTab,
  onSelect,
}: StepPropertiesProps): ReactNode {
  const { workspace, document: plan, readOnly, change } = editor;
  const { name } = step;
  const { icon: Icon, tone } = lookOf(workspace, step);
  const explanation = useMemo(() => explainStep(workspace, plan, step), [workspace, plan, step]);
  const further = useMemo(
    () => [...stepOutputs(workspace, plan, step), ...assignedBefore(plan, step)],
    [workspace, plan, step],
  );
  const unplaced = problems.filter(
    ({ step: owner, code, at }) =>
      owner === name &&
      code !== "conflict" &&
      !(at?.document === `plan/${plan.name}` && SHOWN_IN_PLACE.includes(at.path?.[2])),
  );

  function refusal(to: string): string | undefined {
    const edit = attempt(() => renameStep(workspace, plan.name, name, to));
    return edit.ok ? undefined : problemText(edit.problems[0]);
  }
  function rename(to: string): void {
    editor.apply(renameStep(workspace, plan.name, name, to)).then(() => onSelect([to]), toastError);
  }

  const panel = (value: string, content: ReactNode): ReactNode => (
    <TabPanel value={value} className="relative overflow-y-auto p-4">
      <ProblemList problems={unplaced} className="mb-4" />
      <DocumentForm
        workspace={workspace}
        document={plan}
        onChange={change}
        problems={problems}
        readOnly={readOnly}
        wording={STEP_WORDING}
      >
        <ReferenceScope
          workspace={workspace}
          document={plan}
          further={further}
          onChange={readOnly ? undefined : change}
        >
          {content}
        </ReferenceScope>
      </DocumentForm>
    </TabPanel>
  );

  return (
    <>
      <div className="flex items-start gap-1 px-4 pt-3">
        <span className={cn("grid size-8 shrink-0 place-items-center rounded-md", TONES[tone])}>
          <Icon />
        </span>
        <CheckedInput
          settles
          aria-label="Step name"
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
            onClick={() => change(removeSteps(plan, [name]))}
          />
        )}
        <IconButton
          size="md"
          icon={X}
          label="Back to the plan’s properties"
          className="-mr-2"
          onClick={() => onSelect([])}
        />
      </div>
      <Tabs value={step.assign ? "details" : tab} onValueChange={onTab} className="mt-1 flex-1">
        <TabList label="Step" className="px-4">
          <Tab value="details">Details</Tab>
          {!step.assign && (
            <Tab
              value="parameters"
              count={explanation.conflicts.length > 0 ? 0 : settablesOf(explanation.parameters).length}
            >
              Parameters
              {explanation.conflicts.length > 0 && <Badge tone={conflictTone(explanation)}>Conflict</Badge>}
            </Tab>
          )}
        </TabList>
        {panel("details", <StepForm plan={plan} step={step} explanation={explanation} />)}
        {!step.assign &&
          panel(
            "parameters",
            <StepParameters editor={editor} step={step} explanation={explanation} further={further} />,
          )}
      </Tabs>
    </>
  );
}
