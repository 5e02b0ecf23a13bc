// A saved value is filed under names. One that a rename left behind would make the next run start over.
import { type Db, runs, savedValues } from "@sluice/db";
import {
  documentId,
  documentsAffectedBy,
  findDocument,
  type FlowDocument,
  type Launch,
  type ParameterId,
  type Workspace,
} from "@sluice/documents";
import { fail } from "@sluice/language";
import { perKey, type SavedContext } from "@sluice/parameters";
import { and, desc, eq, inArray, type SQL } from "drizzle-orm";
import { ACTIVE_STATUSES } from "../shared";

function keptNames(flow: FlowDocument | undefined): string[] {
  return (flow?.parameters ?? []).flatMap(({ name, inOut, per = [] }) =>
    inOut ? [[name, ...per.toSorted()].join()] : [],
  );
}

/** A flow of the launch whose saved values the workspace no longer files under the same names. */
function flowWithMovedValues({ snapshot }: Launch, workspace: Workspace): string | undefined {
  return snapshot.documents.find((each) => {
    if (each.kind !== "flow") return false;
    const current = keptNames(findDocument(workspace, "flow", each.name));
    return keptNames(each).some((names) => !current.includes(names));
  })?.name;
}

export function refuseMovedValues(launch: Launch, workspace: Workspace): void {
  const flow = flowWithMovedValues(launch, workspace);
  if (flow === undefined) return;
  fail({
    code: "conflict",
    message: `The flow ${flow} or its in-out parameters have been renamed or deleted since this run, so it would not find its saved values.`,
    hint: "Start a new run instead.",
  });
}

/** A run that has not ended would save under the old names. */
export async function refuseWhileRunning(tx: Db, workspaceId: string, after: Workspace): Promise<void> {
  const active = await tx
    .select({ launch: runs.launch })
    .from(runs)
    .where(and(eq(runs.workspaceId, workspaceId), inArray(runs.status, ACTIVE_STATUSES)));
  const flow = active.map(({ launch }) => flowWithMovedValues(launch, after)).find(Boolean);
  if (flow)
    fail({
      code: "conflict",
      message: `The flow ${flow} saves values and has a run under way. Try again when it has ended.`,
    });
}

function ofFlow(workspaceId: string, flow: string, parameter?: string): SQL {
  const named = parameter === undefined ? undefined : eq(savedValues.parameter, parameter);
  return and(eq(savedValues.workspaceId, workspaceId), eq(savedValues.flow, flow), named)!;
}

export async function followFlow(tx: Db, workspaceId: string, from: string, to: string): Promise<void> {
  await tx.delete(savedValues).where(ofFlow(workspaceId, to));
  await tx.update(savedValues).set({ flow: to }).where(ofFlow(workspaceId, from));
}

/** `flow` is as it stands after the rename, and reaches the renamed parameter. */
async function followParameter(
  tx: Db,
  workspaceId: string,
  flow: FlowDocument,
  from: string,
  to: string,
): Promise<void> {
  for (const { name, inOut, per = [] } of flow.parameters ?? []) {
    if (!inOut) continue;
    const own = ofFlow(workspaceId, flow.name, name);
    if (name === to) {
      await tx.delete(savedValues).where(own);
      await tx
        .update(savedValues)
        .set({ parameter: to })
        .where(ofFlow(workspaceId, flow.name, from));
      continue;
    }
    for (const row of await tx
      .selectDistinctOn([savedValues.per])
      .from(savedValues)
      .where(own)
      .orderBy(savedValues.per, desc(savedValues.id))) {
      // The old name stays in the context too, as another declaration may still have it.
      const old = row.context?.find(([each]) => each === from);
      if (old) {
        const context = [...row.context!.filter(([each]) => each !== to), [to, old[1]] as const];
        await tx.update(savedValues).set({ context }).where(eq(savedValues.id, row.id));
      }
      if (!per.includes(to) || row.per === "") continue;
      const pairs = (JSON.parse(row.per) as SavedContext).map(
        ([each, value]) => [each === from ? to : each, value] as const,
      );
      await tx
        .update(savedValues)
        .set({ per: perKey(pairs) })
        .where(and(own, eq(savedValues.per, row.per)));
    }
  }
}

/** Files the saved values of every flow that reaches a renamed parameter under its new name. */
export async function followRename(
  tx: Db,
  workspaceId: string,
  { before, after }: { readonly before: Workspace; readonly after: Workspace },
  id: ParameterId,
  to: string,
): Promise<void> {
  await refuseWhileRunning(tx, workspaceId, after);
  const affected = new Set([id.document, ...documentsAffectedBy(before, id)]);
  for (const each of after.documents) {
    if (each.kind === "flow" && affected.has(documentId(each)))
      await followParameter(tx, workspaceId, each, id.name, to);
  }
}
