import { type Db, type Run, runs } from "@sluice/db";
import { and, eq, getTableColumns, type SQL } from "drizzle-orm";
import * as z from "zod";
import type { MemberContext } from "../access/authorize";
import { notFound } from "../errors";
import { visibleSummary } from "./visible";

export const runId = z.uuid("This is not a run's id.");

const {
  workspaceId: _workspace,
  launch: _launch,
  explanation: _explanation,
  outcome: _outcome,
  batch: _batch,
  parentResumes: _parentResumes,
  idempotencyKey: _key,
  requestHash: _hash,
  currentTry: _try,
  lease: _lease,
  leaseUntil: _until,
  ...lightColumns
} = getTableColumns(runs);

/** What lists and watchers get: nothing large, and nothing of the queue's own. */
export const summaryColumns = lightColumns;
export type RunSummary = Pick<Run, keyof typeof summaryColumns>;

export function isRun({ workspace }: MemberContext, id: string): SQL {
  return and(eq(runs.workspaceId, workspace.id), eq(runs.id, id))!;
}

export function foundRun<Row>([row]: readonly Row[], id: string): Row {
  return row ?? notFound(`No run has the id ${id}.`);
}

export async function findRun(context: MemberContext, id: string, db: Db = context.db): Promise<Run> {
  return foundRun(await db.select().from(runs).where(isRun(context, id)), id);
}

export async function findSummary(
  context: MemberContext,
  id: string,
  db: Db = context.db,
): Promise<RunSummary> {
  return visibleSummary(
    context,
    foundRun(await db.select(summaryColumns).from(runs).where(isRun(context, id)), id),
  );
}
