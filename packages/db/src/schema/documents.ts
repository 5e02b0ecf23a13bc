import type { Document, DocumentKind } from "@sluice/documents";
import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { anyText, instant, now } from "./columns";
import { inWorkspace } from "./people";

export const environmentParameters = pgTable(
  "environment_parameters",
  {
    ...inWorkspace,
    /** With its `env.` prefix. */
    name: text().notNull(),
    value: anyText(),
    secret: boolean().notNull(),
    /** A secret's value, encrypted. Null until it is given one. */
    sealed: text(),
    description: anyText().notNull(),
    updatedAt: instant().notNull().default(now),
    updatedBy: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.workspaceId, table.name] }),
    check("secret_is_never_clear", sql`${table.secret} = (${table.value} is null)`),
  ],
);

const identity = { ...inWorkspace, kind: text().$type<DocumentKind>().notNull(), name: text().notNull() };

// Bodies are `json`, since `jsonb` reorders keys and refuses NUL.
export const documents = pgTable(
  "documents",
  {
    ...identity,
    revision: integer().notNull(),
    /** New with every write, so that a process knows which bodies it already holds. */
    stamp: uuid().notNull().unique(),
    body: json().$type<Document>().notNull(),
    updatedAt: instant().notNull().default(now),
    updatedBy: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.workspaceId, table.kind, table.name] }),
    uniqueIndex("documents_runnable_name")
      .on(table.workspaceId, table.name)
      .where(sql`${table.kind} in ('flow', 'task', 'plan')`),
  ],
);

/** Every state that a document has had. They outlive it, so a deleted one can be restored. */
export const revisions = pgTable(
  "revisions",
  {
    ...identity,
    revision: integer().notNull(),
    /** Null where the document was deleted. */
    body: json().$type<Document>(),
    note: anyText(),
    savedAt: instant().notNull().default(now),
    savedBy: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.kind, table.name, table.revision] })],
);

/** What a schedule's document does not say: whether it is paused, and how far it has come. */
export const scheduleStates = pgTable(
  "schedule_states",
  {
    ...inWorkspace,
    name: text().notNull(),
    paused: boolean().notNull(),
    lastTick: instant(),
    /** The oldest tick that is yet to be dealt with. Null while it is paused, or has none. */
    nextTick: instant(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.name] }), index().on(table.nextTick)],
);
