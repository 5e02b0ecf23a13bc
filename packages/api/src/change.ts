import { auditEntries, batches, type Db, readWorkspace, type StoredWorkspace, workspaces } from "@sluice/db";
import { eq } from "drizzle-orm";
import type { MemberContext } from "./access/authorize";

export interface AuditEntry {
  readonly action: string;
  readonly subject: string;
  /** Never a secret's value. */
  readonly details?: Readonly<Record<string, unknown>>;
}

/** Who is changing which workspace. */
export interface Actor {
  readonly workspace: { readonly id: string };
  readonly user: { readonly email: string };
}

export async function audit(
  tx: Db,
  { workspace, user }: Actor,
  entries: readonly AuditEntry[],
): Promise<void> {
  for (const batch of batches(entries)) {
    await tx
      .insert(auditEntries)
      .values(batch.map((entry) => ({ workspaceId: workspace.id, actor: user.email, ...entry })));
  }
}

/** Changes to one workspace take turns, so `before` stays true until the transaction ends. */
export function changeWorkspace<Output>(
  { db, workspace }: MemberContext,
  work: (tx: Db, before: StoredWorkspace) => Promise<Output>,
): Promise<Output> {
  return db.transaction(async (tx) => {
    await tx.select().from(workspaces).where(eq(workspaces.id, workspace.id)).for("no key update");
    return work(tx, await readWorkspace(tx, workspace.id));
  });
}
