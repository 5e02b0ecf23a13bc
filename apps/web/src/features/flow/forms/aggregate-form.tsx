"use client";

import { ruleMatches } from "@sluice/compiler";
import type { OperatorOf } from "@sluice/documents";
import type { FieldPath } from "@sluice/language";
import { type ReactNode, useState } from "react";
import type { z } from "zod";
import { NamesField } from "@/features/designer/form/column-fields";
import { useField, useForm } from "@/features/designer/form/document-form";
import { AddButton, Group, ItemCard } from "@/features/designer/form/list-parts";
import { Matches, MatchFields } from "@/features/designer/form/rules-field";
import { SchemaFields } from "@/features/designer/form/schema-fields";
import { required } from "@/features/designer/form/schema-shape";
import { useReferences } from "@/features/parameters/references";
import { capitalize } from "@/lib/format";
import { freeName } from "@/lib/free-name";
import { Select } from "@/ui/input";
import { schemaOf } from "../operators";
import { periodKeys, summarizable, SUMMARY_OPTIONS, summaryColumn, type SummaryKind } from "../summaries";

const AGGREGATE = schemaOf("aggregate");
const COLUMN = (required(AGGREGATE.shape.columns as z.ZodType) as z.ZodArray).element as z.ZodObject;

export function AggregateForm({ path }: { path: FieldPath }): ReactNode {
  const at = [...path, "columns"];
  const { value: measures = [], set } = useField<NonNullable<OperatorOf<"aggregate">["columns"]>>(at);
  const { value: groupBy = [] } = useField<string[]>([...path, "groupBy"]);
  const { lookup } = useReferences()!;
  const all = useForm().columnsAt?.(at);
  const columns = all?.filter(({ name }) => !groupBy.includes(name));
  const periods = all?.flatMap((column) =>
    periodKeys(column).map(({ period, key }) => ({
      value: key,
      label: `${capitalize(period)} of ${column.name}`,
    })),
  );
  const names = measures.flatMap(({ name }) => name ?? []);
  const [summary, setSummary] = useState<SummaryKind>("total");
  return (
    <>
      <SchemaFields schema={AGGREGATE} path={path} keys={["input"]} />
      <NamesField optional of="column" path={[...path, "groupBy"]} further={periods} />
      <Group label="Columns">
        {measures.map(({ name, match, ofType }, index) => (
          <ItemCard key={index} items={measures} index={index} onChange={set} label={`Column ${index + 1}`}>
            {name === undefined ? (
              <MatchFields path={[...at, index]} />
            ) : (
              <SchemaFields needed schema={COLUMN} path={[...at, index]} keys={["name"]} />
            )}
            <SchemaFields
              schema={COLUMN}
              path={[...at, index]}
              keys={name === undefined ? ["expression", "as"] : ["expression"]}
            />
            {name === undefined && columns && (
              <Matches
                match={ruleMatches([{ match, ofType, expression: "%MACRO_INPUT%" }], columns, lookup)[0]}
              />
            )}
          </ItemCard>
        ))}
        {columns && (
          <div className="flex items-center gap-1.5">
            <Select
              aria-label="Summary to add"
              className="w-32 shrink-0"
              value={summary}
              options={SUMMARY_OPTIONS}
              onChange={setSummary}
            />
            <span className="text-muted">of</span>
            <Select
              aria-label="Column to summarize"
              className="flex-1"
              placeholder="Add a column…"
              value={undefined}
              options={summarizable(summary, columns)}
              onChange={(column) => set([...measures, summaryColumn(summary, column, names)])}
            />
          </div>
        )}
        <div className="flex gap-1.5">
          <AddButton
            item="formula"
            onClick={() =>
              set([
                ...measures,
                {
                  name: freeName("column", names),
                  expression: "",
                },
              ])
            }
          />
          <AddButton
            item="one for each match"
            onClick={() =>
              set([...measures, { match: "*", ofType: "NUMBER", expression: "SUM(%MACRO_INPUT%)" }])
            }
          />
        </div>
      </Group>
    </>
  );
}
