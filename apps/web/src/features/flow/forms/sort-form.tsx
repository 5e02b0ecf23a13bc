"use client";

import type { FieldPath } from "@sluice/language";
import type { ReactNode } from "react";
import { ColumnControl } from "@/features/designer/form/column-fields";
import { useField, useForm } from "@/features/designer/form/document-form";
import { AddButton, Group, ItemButtons } from "@/features/designer/form/list-parts";
import { SchemaFields } from "@/features/designer/form/schema-fields";
import { Select } from "@/ui/input";
import { schemaOf } from "../operators";

const ORDERS = [
  { value: "", label: "Ascending" },
  { value: " desc", label: "Descending" },
  { value: " nulls first", label: "Ascending, nulls first" },
  { value: " desc nulls first", label: "Descending, nulls first" },
];

/** `amount desc` as its column and its order. A column may itself be named `item desc`. */
function splitKey(key: string, columns: readonly string[]): [column: string, order: string] {
  if (columns.includes(key)) return [key, ""];
  const [, column = "", direction = "", nulls = ""] =
    /^(.*?)(?:\s(asc|desc))?(?:\snulls (first|last))?$/is.exec(key) ?? [];
  return [
    column,
    (direction.toLowerCase() === "desc" ? " desc" : "") +
      (nulls.toLowerCase() === "first" ? " nulls first" : ""),
  ];
}

export function SortForm({ path }: { path: FieldPath }): ReactNode {
  const at = [...path, "by"];
  const { value: keys = [], set, error } = useField<string[]>(at);
  const columns =
    useForm()
      .columnsAt?.(at)
      ?.map(({ name }) => name) ?? [];
  return (
    <>
      <SchemaFields schema={schemaOf("sort")} path={path} keys={["input"]} />
      <Group label="Sort by" error={keys.includes("") ? undefined : error}>
        {keys.map((key, index) => {
          const [column, order] = splitKey(key, columns);
          return (
            <div key={index} className="flex items-center gap-1">
              <ColumnControl
                path={at}
                aria-label={`Column ${index + 1}`}
                value={column}
                onChange={(name) => set(keys.with(index, name + order))}
              />
              <Select
                aria-label={`Order ${index + 1}`}
                className="w-30 shrink-0"
                value={order}
                options={ORDERS}
                onChange={(next) => set(keys.with(index, column + next))}
              />
              <ItemButtons
                items={keys}
                index={index}
                onChange={set}
                label={`Column ${index + 1}`}
                keep={keys.length === 1}
              />
            </div>
          );
        })}
        <AddButton item="column" onClick={() => set([...keys, ""])} />
      </Group>
    </>
  );
}
