"use client";

import {
  checkDocument,
  documentId,
  findDocument,
  type FlowDocument,
  withDependants,
  type Workspace,
} from "@sluice/documents";
import type { Problem } from "@sluice/language";
import { type ReactNode, useMemo } from "react";
import { resolveDraft } from "@/features/parameters/references";
import { PlaceLinks } from "@/features/shell/place-link";
import { parseDocumentId } from "@/lib/routes";
import { useDebounced } from "@/lib/use-debounced";
import { Notice } from "@/ui/notice";

/** The conflicts over this flow's parameters that keep a plan or a schedule from starting. */
export function planConflicts(workspace: Workspace, flow: FlowDocument): Problem[] {
  const names = new Set(resolveDraft(workspace, flow).parameters.map(({ name }) => name));
  return withDependants(workspace, [documentId(flow)]).flatMap((id) => {
    const { kind, name } = parseDocumentId(id)!;
    const document = (kind === "plan" || kind === "schedule") && findDocument(workspace, kind, name);
    const problems = document ? checkDocument(workspace, document) : [];
    return problems
      .filter(({ code, at }) => code === "conflict" && names.has(at?.parameter ?? ""))
      .map((problem) => ({
        ...problem,
        at: { document: id, step: kind === "plan" ? problem.at?.step : undefined },
      }));
  });
}

/** Tells the editor of a flow what its values do to the plans that run it. */
export function PlanConflicts({
  workspace: current,
  name,
}: {
  workspace: Workspace;
  name: string;
}): ReactNode {
  const workspace = useDebounced(current, 400);
  const conflicts = useMemo(
    () => planConflicts(workspace, findDocument(workspace, "flow", name)!),
    [workspace, name],
  );
  if (conflicts.length === 0) return null;
  return (
    <div role="status" aria-label="Plan conflicts" className="border-b">
      <Notice tone="warning" className="rounded-none px-6">
        <div className="flex flex-wrap items-center gap-x-2">
          <span>{conflicts[0]!.message} Until an override settles it, this cannot start:</span>
          <PlaceLinks places={conflicts.map(({ at }) => at!)} />
        </div>
      </Notice>
    </div>
  );
}
