import { type Document, documentId, type Workspace } from "@sluice/documents";
import { eq, inArray, sql } from "drizzle-orm";
import { batches, type Db, only } from "./database";
import { documents, environmentParameters } from "./schema";

export interface DocumentVersion {
  readonly revision: number;
  readonly updatedAt: string;
  readonly updatedBy: string;
}

export interface StoredWorkspace extends Workspace {
  /** By `kind/name`. */
  readonly versions: Readonly<Record<string, DocumentVersion>>;
}

interface Held {
  readonly body: Document;
  readonly version: DocumentVersion;
}

/** Each workspace's documents as last read, by stamp, so that only changed ones are fetched and parsed. */
const held = new Map<string, ReadonlyMap<string, Held>>();

async function readDocuments(tx: Db, workspaceId: string): Promise<Held[]> {
  const [listed] = await tx
    .select({ stamps: sql<string | null>`string_agg(${documents.stamp}::text, ',' order by kind, name)` })
    .from(documents)
    .where(eq(documents.workspaceId, workspaceId));
  const stamps = listed?.stamps?.split(",") ?? [];
  const known = new Map(held.get(workspaceId));
  for (const missing of batches(stamps.filter((stamp) => !known.has(stamp)))) {
    for (const row of await tx.select().from(documents).where(inArray(documents.stamp, missing))) {
      const { stamp, body, revision, updatedAt, updatedBy } = row;
      known.set(stamp, { body, version: { revision, updatedAt, updatedBy } });
    }
  }
  const current = new Map(stamps.map((stamp) => [stamp, known.get(stamp)!]));
  held.set(workspaceId, current);
  return [...current.values()];
}

/** Changes with every write to a workspace's documents or environment parameters. */
async function stampOf(db: Db, workspaceId: string): Promise<string> {
  const stamp = sql<string>`concat(
    (select sum(hashtextextended(stamp::text, 0)) from ${documents} where workspace_id = ${workspaceId}), ' ',
    (select sum(hashtextextended(row(name, value, description)::text, 0)) from ${environmentParameters}
      where workspace_id = ${workspaceId}))`;
  return only(await db.select({ stamp }).from(sql`(select) nothing`)).stamp;
}

/** The same object until something changes, since the pure packages remember their results by it. */
const latest = new Map<string, { readonly stamp: string; readonly workspace: StoredWorkspace }>();

async function assemble(tx: Db, workspaceId: string): Promise<StoredWorkspace> {
  const stored = await readDocuments(tx, workspaceId);
  const { name, value, description, secret } = environmentParameters;
  const environment = await tx
    .select({ name, value, description, secret })
    .from(environmentParameters)
    .where(eq(environmentParameters.workspaceId, workspaceId))
    .orderBy(sql`${name} collate "C"`);
  return {
    documents: stored.map(({ body }) => body),
    environment: environment.map(({ value: text, ...rest }) =>
      text === null ? rest : { ...rest, value: text },
    ),
    versions: Object.fromEntries(stored.map(({ body, version }) => [documentId(body), version])),
  };
}

/** For a transaction that holds the workspace's lock. Elsewhere use `loadWorkspace`. */
export async function readWorkspace(tx: Db, workspaceId: string): Promise<StoredWorkspace> {
  const [stamp, known] = [await stampOf(tx, workspaceId), latest.get(workspaceId)];
  if (known?.stamp === stamp) return known.workspace;
  const workspace = await assemble(tx, workspaceId);
  // A caller without the lock may have seen a write in between.
  if (stamp === (await stampOf(tx, workspaceId))) latest.set(workspaceId, { stamp, workspace });
  return workspace;
}

/** The workspace as it was at one moment. */
export async function loadWorkspace(db: Db, workspaceId: string): Promise<StoredWorkspace> {
  const known = latest.get(workspaceId);
  if (known && known.stamp === (await stampOf(db, workspaceId))) return known.workspace;
  return db.transaction((tx) => readWorkspace(tx, workspaceId), {
    isolationLevel: "repeatable read",
    accessMode: "read only",
  });
}
