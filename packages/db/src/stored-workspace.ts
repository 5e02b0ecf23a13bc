import { type Document, documentId, type Workspace } from "@sluice/documents";
import { eq, inArray, sql } from "drizzle-orm";
import { batches, type Db } from "./database";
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

/** For a transaction that holds the workspace's lock. Elsewhere use `loadWorkspace`. */
export async function readWorkspace(tx: Db, workspaceId: string): Promise<StoredWorkspace> {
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

/** The workspace as it was at one moment. */
export function loadWorkspace(db: Db, workspaceId: string): Promise<StoredWorkspace> {
  return db.transaction((tx) => readWorkspace(tx, workspaceId), {
    isolationLevel: "repeatable read",
    accessMode: "read only",
  });
}
