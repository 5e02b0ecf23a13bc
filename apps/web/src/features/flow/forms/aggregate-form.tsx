"use client";

import { ruleMatches } from "@sluice/compiler";
import type { OperatorOf } from "@sluice/documents";
import type { FieldPath } from "@sluice/language";
import type { ReactNode } from "react";
import type { z } from "zod";
import { useField, useForm } from "@/features/designer/form/document-form";
import { AddButton, Group, ItemCard } from "@/features/designer/form/list-parts";
import { Matches, MatchFields } from "@/features/designer/form/rules-field";
import { SchemaFields } from "@/features/designer/form/schema-fields";
import { freeName, required } from "@/features/designer/form/schema-shape";
import { useReferences } from "@/features/parameters/references";
import { schemaOf } from "../operators";

const AGGREGATE = schemaOf("aggregate");
const COLUMN = (required(AGGREGATE.shape.columns as z.ZodType) as z.ZodArray).element as z.ZodObject;

export function AggregateForm({ path }: { path: FieldPath }): ReactNode {
  const at = [...path, "columns"];
  const { value: measures = [], set } = useField<NonNullable<OperatorOf<"aggregate">["columns"]>>(at);
  const { value: groupBy = [] } = useField<string[]>([...path, "groupBy"]);
  const { lookup } = useReferences()!;
  const columns = useForm()
    .columnsAt?.(at)
    ?.filter(({ name }) => !groupBy.includes(name));
  return (
    <>
      <SchemaFields schema={AGGREGATE} path={path} keys={["input", "groupBy"]} />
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
        <div className="flex gap-1.5">
          <AddButton
            item="column"
            onClick={() =>
              set([
                ...measures,
                {
                  name: freeName(
                    "column",
                    measures.flatMap(({ name }) => name ?? []),
                  ),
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
