"use client";

import { escapeTemplate } from "@sluice/language";
import { type ReactNode, useState } from "react";
import { AddButton, Group, ItemButtons } from "@/features/designer/form/list-parts";
import {
  periodKeys,
  summarizable,
  SUMMARY_OPTIONS,
  summaryColumn,
  type SummaryKind,
} from "@/features/flow/summaries";
import { capitalize } from "@/lib/format";
import { Checkbox } from "@/ui/checkbox";
import { Field } from "@/ui/field";
import { Select } from "@/ui/input";
import { groupStep } from "./column-steps";
import { StepDialog, useStepTarget } from "./step-dialog";

interface Wanted {
  readonly kind: SummaryKind;
  readonly of?: string;
}

export function GroupForm(): ReactNode {
  const { column, columns } = useStepTarget();
  const others = columns.filter(({ name }) => name !== column.name);
  const periods = periodKeys(column);
  const [key, setKey] = useState(escapeTemplate(column.name));
  const [wanted, setWanted] = useState<Wanted[]>([{ kind: "total" }]);
  const [counts, setCounts] = useState(false);
  const summaries = counts ? [{ name: "row_count", expression: "COUNT(*)" }] : [];
  for (const { kind, of } of wanted)
    if (of) summaries.push(summaryColumn(kind, of, [column.name, ...summaries.map(({ name }) => name)]));
  const step = groupStep(column, key, summaries);
  const period = periods.find((each) => each.key === key)?.period;
  return (
    <StepDialog
      verb="Group by"
      step={summaries.length > 0 && { ...step, name: period ? `by_${period}` : step.name }}
    >
      {periods.length > 0 && (
        <Field label="One row for each" hint={period === "week" && "Weeks start on Monday."}>
          <Select
            value={key}
            options={[
              { value: escapeTemplate(column.name), label: "Value" },
              ...periods.map((each) => ({ value: each.key, label: capitalize(each.period) })),
            ]}
            onChange={setKey}
          />
        </Field>
      )}
      <Group label="For each group">
        {wanted.map(({ kind, of }, index) => (
          <div key={index} className="flex items-center gap-2">
            <Select
              aria-label={`Summary ${index + 1}`}
              className="w-40"
              value={kind}
              options={SUMMARY_OPTIONS}
              onChange={(next) =>
                setWanted(
                  wanted.with(index, {
                    kind: next,
                    of: summarizable(next, others).find((name) => name === of),
                  }),
                )
              }
            />
            <span className="text-muted">of</span>
            <Select
              aria-label={`Column ${index + 1}`}
              className="flex-1"
              placeholder="Choose a column…"
              value={of}
              options={summarizable(kind, others)}
              onChange={(next) => setWanted(wanted.with(index, { kind, of: next }))}
            />
            <ItemButtons items={wanted} index={index} onChange={setWanted} label={`Summary ${index + 1}`} />
          </div>
        ))}
        <AddButton
          item="summary"
          onClick={() => setWanted([...wanted, { kind: wanted.at(-1)?.kind ?? "total" }])}
        />
      </Group>
      <Checkbox label="Count the rows of each group" checked={counts} onChange={setCounts} />
    </StepDialog>
  );
}
