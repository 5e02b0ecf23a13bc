import type { Launch, Runnable, RunOutcome, Trigger } from "@sluice/documents";
import type { Explanation } from "@sluice/parameters";
import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  bigint,
  bigserial,
  boolean,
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

/** A `waiting` run is a parent whose children are at work. It holds no worker slot. */
export type RunStatus = "queued" | "running" | "waiting" | "skipped" | RunOutcome["status"];

export interface Progress {
  readonly phase: string;
  readonly fraction?: number;
}

/** The record of every run, and the queue. */
export const runs = pgTable(
  "runs",
  {
    id: uuid().primaryKey().defaultRandom(),
    /** The order in which runs were made. */
    position: bigserial({ mode: "number" }).notNull(),
    ...inWorkspace,
    target: text().notNull(),
    kind: text().$type<Runnable["kind"] | "sweep" | "backfill">().notNull(),
    trigger: text().$type<Trigger["kind"]>().notNull(),
    status: text().$type<RunStatus>().notNull().default("queued"),
    /** Grows with every change that a watcher should see. */
    version: integer().notNull().default(0),
    referenceTime: instant().notNull(),
    launch: json().$type<Launch>().notNull(),
    explanation: json().$type<Explanation>(),
    progress: json().$type<Progress>(),
    outcome: json().$type<Omit<RunOutcome, "explanation">>(),
    /** What a parent remembers between its children's ends. */
    state: json(),
    rowsWritten: bigint({ mode: "number" }),
    /** The first error's message, for lists. */
    error: anyText(),

    parentId: uuid().references((): AnyPgColumn => runs.id, { onDelete: "cascade" }),
    step: text(),
    /** Which combination of a sweep, or tick of a backfill. */
    item: integer(),
    schedule: text(),
    tick: instant(),
    againOf: uuid(),
    /** An email address. Null when a schedule started it. */
    startedBy: text(),
    idempotencyKey: text(),
    /** Tells a repeated request from another one that reuses its key. */
    requestHash: text(),

    queuedAt: instant().notNull().default(now),
    notBefore: instant(),
    startedAt: instant(),
    finishedAt: instant(),
    cancelRequestedAt: instant(),
    /** True once what it had left to publish has been given up. */
    abandoned: boolean().notNull().default(false),
    /** How often a worker has taken it. */
    claims: integer().notNull().default(0),
    /** New with every claim. Only its holder may commit or finish the run. */
    lease: uuid(),
    leaseUntil: instant(),
  },
  (table) => [
    index("runs_queue")
      .on(table.position)
      .where(sql`${table.status} in ('queued', 'running')`),
    index().on(table.workspaceId, table.position),
    index().on(table.workspaceId, table.target, table.position),
    index().on(table.workspaceId, table.status, table.position),
    index("runs_children")
      .on(table.parentId, table.position)
      .where(sql`${table.parentId} is not null`),
    index("runs_of_schedule")
      .on(table.workspaceId, table.schedule, table.position)
      .where(sql`${table.schedule} is not null`),
    uniqueIndex("runs_tick_once")
      .on(table.workspaceId, table.schedule, table.tick)
      .where(sql`${table.trigger} = 'schedule' and ${table.parentId} is null and ${table.tick} is not null`),
    uniqueIndex("runs_idempotency")
      .on(table.workspaceId, table.idempotencyKey)
      .where(sql`${table.idempotencyKey} is not null`),
    uniqueIndex("runs_lease")
      .on(table.lease)
      .where(sql`${table.lease} is not null`),
  ],
);

const ofRun = {
  runId: uuid()
    .notNull()
    .references(() => runs.id, { onDelete: "cascade" }),
};

export const runLogs = pgTable(
  "run_logs",
  {
    ...ofRun,
    id: bigserial({ mode: "number" }).notNull(),
    time: instant().notNull(),
    level: text().$type<"info" | "warning" | "error">().notNull(),
    message: anyText().notNull(),
  },
  (table) => [primaryKey({ columns: [table.runId, table.id] })],
);

/** Decisions to publish. */
export const journal = pgTable(
  "journal",
  {
    ...inWorkspace,
    /** The runtime's name for the work. One run can make several intents. */
    name: text().notNull(),
    ...ofRun,
    intent: json().notNull(),
    /** Digests of the keys that it was made under. */
    locks: text().array().notNull(),
    complete: boolean().notNull().default(false),
    committedAt: instant().notNull().default(now),
  },
  (table) => [
    primaryKey({ columns: [table.workspaceId, table.name] }),
    index().on(table.runId),
    index("journal_unfinished")
      .on(table.workspaceId)
      .where(sql`not ${table.complete}`),
  ],
);

/** Shared by all workspaces, since two of them can reach one destination. A lock ends with its lease. */
export const locks = pgTable(
  "locks",
  { digest: text().primaryKey(), holder: text().notNull(), lease: uuid().notNull() },
  (table) => [index().on(table.lease)],
);

/** Every value that an in-out parameter has had. The newest row of a key is in force. */
export const savedValues = pgTable(
  "saved_values",
  {
    id: bigserial({ mode: "number" }).primaryKey(),
    ...inWorkspace,
    flow: text().notNull(),
    parameter: text().notNull(),
    per: text().notNull(),
    value: anyText(),
    context: json().$type<readonly (readonly [string, string])[]>(),
    savedAt: text().notNull(),
    savedBy: text().notNull(),
  },
  (table) => [index().on(table.workspaceId, table.flow, table.parameter, table.id)],
);
