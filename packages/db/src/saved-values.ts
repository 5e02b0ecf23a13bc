import { and, desc, eq } from "drizzle-orm";
import type { Db } from "./database";
import { savedValues } from "./schema";

type Row = typeof savedValues.$inferSelect;
export type SavedRecord = Omit<Row, "id" | "workspaceId" | "context"> & {
  readonly context?: NonNullable<Row["context"]>;
};

function recordOf({ id: _id, workspaceId: _workspace, context, ...rest }: Row): SavedRecord {
  return context ? { ...rest, context } : rest;
}

export async function latestSavedValues(db: Db, workspaceId: string, flow: string): Promise<SavedRecord[]> {
  const rows = await db
    .selectDistinctOn([savedValues.parameter, savedValues.per])
    .from(savedValues)
    .where(and(eq(savedValues.workspaceId, workspaceId), eq(savedValues.flow, flow)))
    .orderBy(savedValues.parameter, savedValues.per, desc(savedValues.id));
  return rows.map(recordOf);
}

/** Newest first. */
export async function savedValueHistory(
  db: Db,
  workspaceId: string,
  { flow, parameter, per }: Pick<Row, "flow" | "parameter" | "per">,
  { limit, offset }: { limit: number; offset: number } = { limit: 1000, offset: 0 },
): Promise<SavedRecord[]> {
  const rows = await db
    .select()
    .from(savedValues)
    .where(
      and(
        eq(savedValues.workspaceId, workspaceId),
        eq(savedValues.flow, flow),
        eq(savedValues.parameter, parameter),
        eq(savedValues.per, per),
      ),
    )
    .orderBy(desc(savedValues.id))
    .limit(limit)
    .offset(offset);
  return rows.map(recordOf);
}
