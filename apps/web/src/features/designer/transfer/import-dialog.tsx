"use client";

import {
  documentId,
  type ImportChoices,
  importFlow,
  type ImportNeed,
  type ImportPreview,
  type ParsedYaml,
  parseYaml,
  previewImport,
  type Workspace,
} from "@sluice/documents";
import { attempt, LIMITS } from "@sluice/language";
import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/lib/api";
import { formatBytes, plural } from "@/lib/format";
import { documentPath, KINDS } from "@/lib/routes";
import { useMembership, useWorkspace } from "@/lib/workspace";
import { Badge } from "@/ui/badge";
import { FormDialog } from "@/ui/dialog";
import { FileDrop } from "@/ui/file-drop";
import { Input, Select } from "@/ui/input";
import { Notice } from "@/ui/notice";
import { ProblemList } from "@/ui/problem-list";
import { Table, Td, Th, Tr } from "@/ui/table";
import { toast } from "@/ui/toast";
import { freeName } from "../form/schema-shape";

const MAX_FILE_BYTES = LIMITS.documentBytes * 10;
const NEED_LABELS = { environment: "Environment parameter", asset: "Asset", connection: "Connection" };

/** By `kind/name`. A document's name is null where it replaces the workspace's own. */
type Picks = ReadonlyMap<string, string | null>;

function namesFor({ documents, environment }: Workspace, kind: ImportNeed["kind"]): string[] {
  return (
    kind === "environment"
      ? environment.filter(({ secret }) => !secret)
      : documents.filter((each) => each.kind === kind)
  ).map(({ name }) => name);
}

/** Until the user says otherwise, a name that is taken gets a free one: nothing is replaced by default. */
function withFreeNames(workspace: Workspace, { documents }: ImportPreview, picks: Picks): Picks {
  const taken = [...workspace.documents, ...documents.map(({ document }) => document)].map(
    ({ name }) => name,
  );
  const free = documents
    .filter(({ status }) => status === "taken")
    .map(({ document }) => [documentId(document), freeName(document.name, taken)] as const);
  return new Map([...free, ...picks]);
}

function choicesOf({ needs, documents }: ImportPreview, picks: Picks): ImportChoices {
  const ids = documents.map(({ document }) => documentId(document)).filter((id) => picks.has(id));
  return {
    map: needs.map((need) => ({ ...need, to: picks.get(documentId(need)) ?? need.name })),
    rename: ids.flatMap((document) =>
      picks.get(document) === null ? [] : { document, to: picks.get(document)! },
    ),
    replace: ids.filter((id) => picks.get(id) === null),
  };
}

/** A document that equals the workspace's own may stop doing so once its references are mapped or renamed. */
function withStatusAfterMapping(
  workspace: Workspace,
  file: ParsedYaml,
  preview: ImportPreview,
  picks: Picks,
): ImportPreview {
  const clashes = new Set<string | undefined>();
  for (;;) {
    const documents = preview.documents.map((row) =>
      clashes.has(documentId(row.document)) ? { ...row, status: "taken" as const } : row,
    );
    const current = { ...preview, documents };
    const edit = attempt(() =>
      importFlow(workspace, file.documents, choicesOf(current, withFreeNames(workspace, current, picks))),
    );
    const clash = edit.ok ? undefined : edit.problems[0]?.at?.document;
    if (clash === undefined || clashes.has(clash)) return current;
    clashes.add(clash);
  }
}

interface TableProps {
  preview: ImportPreview;
  picks: Picks;
  pick: (id: string, to: string | null) => void;
}

function Documents({ preview, picks, pick }: TableProps): ReactNode {
  return (
    <Table
      label="Documents to import"
      head={
        <>
          <Th>In the file</Th>
          <Th className="w-3/5">Becomes</Th>
        </>
      }
    >
      {preview.documents.map(({ document, status }) => {
        const id = documentId(document);
        const { icon: Icon, label } = KINDS[document.kind];
        const name = picks.get(id);
        return (
          <Tr key={id}>
            <Td>
              <span className="flex items-center gap-2 font-medium">
                <Icon className="text-muted" aria-label={label} /> {document.name}
              </span>
            </Td>
            <Td>
              {status === "taken" ? (
                <div className="grid grid-cols-2 gap-2">
                  <Select
                    aria-label={`What to do with ${document.name}`}
                    value={name === null ? "replace" : "copy"}
                    options={[
                      { value: "copy", label: "Keep both" },
                      { value: "replace", label: "Replace the existing one" },
                    ]}
                    onChange={(way) => pick(id, way === "replace" ? null : `${document.name}_imported`)}
                  />
                  {name !== null && (
                    <Input
                      mono
                      aria-label={`New name for ${document.name}`}
                      value={name ?? ""}
                      onChange={({ target }) => pick(id, target.value.trim())}
                    />
                  )}
                </div>
              ) : (
                <Badge tone={status === "new" ? "success" : "neutral"}>
                  {status === "new" ? "New" : "Already here, unchanged"}
                </Badge>
              )}
            </Td>
          </Tr>
        );
      })}
    </Table>
  );
}

function Needs({ preview, picks, pick }: TableProps): ReactNode {
  const workspace = useWorkspace();
  if (preview.needs.length === 0) return null;
  return (
    <Table
      label="Mapping"
      head={
        <>
          <Th>It refers to</Th>
          <Th className="w-3/5">In this workspace</Th>
        </>
      }
    >
      {preview.needs.map((need) => {
        const { name, kind, exists, suggestion } = need;
        const others = namesFor(workspace, kind).filter((each) => each !== name);
        const options = [
          { value: name, label: exists ? name : `${name} (missing)` },
          ...others.map((value) => ({ value, label: value === suggestion ? `${value} (closest)` : value })),
        ];
        return (
          <Tr key={documentId(need)}>
            <Td>
              <code className="text-xs">{name}</code>
              <p className="text-xs text-muted">{NEED_LABELS[kind]}</p>
            </Td>
            <Td>
              <Select
                aria-label={`Map ${name}`}
                value={picks.get(documentId(need)) ?? name}
                options={options}
                onChange={(to) => pick(documentId(need), to)}
              />
            </Td>
          </Tr>
        );
      })}
    </Table>
  );
}

async function readFile(file: File): Promise<ParsedYaml> {
  if (file.size <= MAX_FILE_BYTES) return parseYaml(await file.text(), file.name);
  const message = `${file.name} is larger than ${formatBytes(MAX_FILE_BYTES)}, which is the limit.`;
  return { documents: [], problems: [{ code: "too_large", message }], locate: (problem) => problem };
}

/** Imports an exported flow, task or plan, with its environment parameters, assets and connections mapped to this workspace's. */
export function ImportDialog({ title, onClose }: { title: string; onClose: () => void }): ReactNode {
  // As it was on opening, so that a change made meanwhile is a conflict and is not replaced unseen.
  const [workspace] = useState(useWorkspace());
  const { href } = useMembership();
  const router = useRouter();
  const saveMany = useMutation(useTRPC().documents.saveMany.mutationOptions());
  const [file, setFile] = useState<ParsedYaml>();
  const [fileName, setFileName] = useState<string>();
  const [chosen, setChosen] = useState<Picks>(new Map());

  const preview =
    file?.problems.length === 0
      ? withStatusAfterMapping(workspace, file, previewImport(workspace, file.documents), chosen)
      : undefined;
  const picks = preview ? withFreeNames(workspace, preview, chosen) : chosen;
  const edit = preview && attempt(() => importFlow(workspace, file!.documents, choicesOf(preview, picks)));
  const arriving = edit?.ok ? edit.value.documents : [];
  const pick = (id: string, to: string | null): void => setChosen(new Map(chosen).set(id, to));

  async function save(): Promise<void> {
    const edits = arriving.map((document) => ({
      document,
      expectedRevision: workspace.versions[documentId(document)]?.revision ?? null,
    }));
    await saveMany.mutateAsync({ save: edits, note: "Imported" });
    toast.success(`Imported ${plural(arriving.length, "document")}`);
    router.push(href(documentPath(arriving[0]!)));
  }

  return (
    <FormDialog
      size="lg"
      title={title}
      action="Import"
      disabled={arriving.length === 0}
      onSubmit={save}
      onClose={onClose}
    >
      <FileDrop
        label={fileName ?? "Choose a YAML file, or drop it here"}
        hint="An export, or a file from a project folder. Its assets, connections and environment values are left out."
        accept=".yaml,.yml"
        onFile={(given) => {
          setChosen(new Map());
          setFileName(given.name);
          void readFile(given).then(setFile);
        }}
      />
      <ProblemList problems={edit && !edit.ok ? edit.problems : (file?.problems ?? [])} />
      {preview && preview.documents.length > 0 && <Documents preview={preview} picks={picks} pick={pick} />}
      {preview && <Needs preview={preview} picks={picks} pick={pick} />}
      {edit?.ok && arriving.length === 0 && <Notice>This file has nothing that the workspace lacks.</Notice>}
      {edit?.ok &&
        edit.value.warnings.map((warning) => (
          <Notice key={warning} tone="warning">
            {warning} Map it above, or add it before you run.
          </Notice>
        ))}
    </FormDialog>
  );
}
