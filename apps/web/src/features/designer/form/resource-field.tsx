"use client";

import { accessOf, connectionsOf, findDocument, valueAt } from "@sluice/documents";
import { attempt, type FieldPath } from "@sluice/language";
import { expandText } from "@sluice/parameters";
import type { ReactNode } from "react";
import type { ResourceContext } from "@/features/parameters/controls/value-picker";
import { ReferenceField } from "@/features/parameters/reference-field";
import { useReferences } from "@/features/parameters/references";
import { ValueControl } from "@/features/parameters/value-control";
import { Field } from "@/ui/field";
import { Select } from "@/ui/input";
import { Binding } from "./binding";
import { useField, useForm } from "./document-form";
import type { FieldProps } from "./schema-shape";
import type { Wording } from "./wording";

/** The asset, connection and schema of the location at `path`, with the values that they have now. */
export function useResource(path: FieldPath): ResourceContext {
  const { workspace, document } = useForm();
  const { lookup } = useReferences()!;
  const [asset, connection, schema] = ["asset", "connection", "schema"].map((key) => {
    const text = attempt(() => expandText((valueAt(document, [...path, key]) ?? "") as string, lookup));
    return (text.ok && text.value) || undefined;
  });
  const access = attempt(() => accessOf(workspace, { asset, connection }));
  return { asset: access.ok ? access.value.asset.name : asset, connection, schema };
}

/** An asset or a connection. */
export function AccessField({ path, optional }: FieldProps): ReactNode {
  const { workspace, readOnly, assetTypes } = useForm();
  const { value, set, words, error } = useField<string>(path);
  const resource = useResource(path.slice(0, -1));
  const isAsset = path.at(-1) === "asset";
  const suits = (name: string): boolean =>
    assetTypes?.includes(findDocument(workspace, "asset", name)?.type ?? "") ?? true;
  const all = workspace.documents.filter(
    (each) => each.kind === path.at(-1) && suits(each.kind === "connection" ? each.asset : each.name),
  );
  const names = (isAsset || !resource.asset ? all : connectionsOf(workspace, resource.asset)).map(
    ({ name }) => name,
  );
  const unset = isAsset ? (resource.connection ? "The connection's own" : "Choose…") : words.unset!;
  const change = (text: string): void => set(text === "" && optional ? undefined : text);
  return (
    <Field
      label={words.label}
      error={error}
      hint={isAsset && all.length === 0 && "This workspace has no suitable asset yet. An admin can add one."}
      aside={<Binding path={path} resource={resource} />}
    >
      {value?.includes("${") ? (
        <ReferenceField value={value} onChange={change} disabled={readOnly} />
      ) : (
        <Select
          value={value ?? ""}
          options={[{ value: "", label: unset }, ...names]}
          onChange={change}
          controlClassName={value ? undefined : "text-muted"}
        />
      )}
    </Field>
  );
}

const SCHEMA_WORDS: Wording = {
  s3: { label: "Bucket" },
  folder: { label: "Top folder" },
};

/** A schema or an entity, which can be browsed for once the asset is known. */
export function NameField({ path, hint }: Pick<FieldProps, "path"> & { hint?: string }): ReactNode {
  const { workspace, readOnly } = useForm();
  const { value, set, words, error } = useField<string>(path);
  const resource = useResource(path.slice(0, -1));
  const isSchema = path.at(-1) === "schema";
  const waits = !resource.asset && !value;
  const type = findDocument(workspace, "asset", resource.asset ?? "")?.type;
  const ofAsset = isSchema && type ? SCHEMA_WORDS[type] : undefined;
  return (
    <Field
      label={ofAsset?.label ?? words.label}
      optional={isSchema && type !== "s3"}
      error={error}
      hint={!value && (hint ?? (ofAsset ?? words).hint)}
      aside={<Binding path={path} resource={resource} />}
    >
      <ValueControl
        written
        declaration={{ name: "value", type: isSchema ? "SCHEMA" : "ENTITY" }}
        resource={resource}
        value={value}
        disabled={readOnly || waits}
        placeholder={waits ? "Choose the asset first" : (words.placeholder ?? "")}
        onChange={(text) => set(text || undefined)}
      />
    </Field>
  );
}
