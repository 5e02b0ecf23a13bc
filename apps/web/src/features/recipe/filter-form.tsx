"use client";

import { soleReference } from "@sluice/language";
import { type ReactNode, useState } from "react";
import { ExpressionEditor } from "@/features/designer/expression/expression-editor";
import { Checkbox } from "@/ui/checkbox";
import { Field } from "@/ui/field";
import { Select } from "@/ui/input";
import { Segmented } from "@/ui/segmented";
import { COMPARISONS, filterStep, parameterFor } from "./column-steps";
import { StepDialog, useStepTarget, ValueInput } from "./step-dialog";

const KEEP_OR_REMOVE = [
  { value: "keep", label: "Keep rows" },
  { value: "remove", label: "Remove rows" },
] as const;

/** With `picked`, the condition comes from a bar that was clicked. */
export function FilterForm({ picked }: { picked?: string }): ReactNode {
  const { column, parameterNames } = useStepTarget();
  const [chosenByRun, setChosenByRun] = useState(false);
  const [action, setAction] = useState<"keep" | "remove">("keep");
  const [kind, setKind] = useState<keyof typeof COMPARISONS>("equal");
  const [[first, second], setValues] = useState<[string, string]>(["", ""]);
  const [written, setWritten] = useState(picked);
  const { values, write } = COMPARISONS[kind];
  const options = Object.entries(COMPARISONS).flatMap(([value, each]) =>
    "textOnly" in each && column.type.kind !== "STRING"
      ? []
      : { value: value as typeof kind, label: each.label },
  );
  const canVary = written === undefined && values === 1 && !soleReference(first);
  const declares = canVary && chosenByRun ? parameterFor(column, first, parameterNames) : undefined;
  const filled = [first, second].slice(0, values).every(Boolean);
  const condition =
    written ?? (filled ? write(column, declares ? `\${${declares.name}}` : first, second) : "");
  return (
    <StepDialog
      verb="Filter by"
      step={condition !== "" && { ...filterStep(column, condition, action === "keep"), declares }}
    >
      <Segmented label="Action" value={action} options={KEEP_OR_REMOVE} onChange={setAction} />
      {written === undefined ? (
        <div className="flex gap-3 *:flex-1">
          <Field label="Where it">
            <Select value={kind} options={options} onChange={setKind} />
          </Field>
          {values > 0 && (
            <Field label={values === 2 ? "From" : "Value"}>
              <ValueInput value={first} onChange={(value) => setValues([value, second])} />
            </Field>
          )}
          {values > 1 && (
            <Field label="To">
              <ValueInput value={second} onChange={(value) => setValues([first, value])} />
            </Field>
          )}
        </div>
      ) : (
        <Field label="Where">
          <ExpressionEditor
            condition
            value={written}
            columns={[column]}
            problems={[]}
            onChange={setWritten}
          />
        </Field>
      )}
      {canVary && (
        <Checkbox
          label="Let each run choose the value"
          hint={`Adds the parameter ${parameterFor(column, first, parameterNames).name}, with this value as its default.`}
          checked={chosenByRun}
          onChange={setChosenByRun}
        />
      )}
    </StepDialog>
  );
}
