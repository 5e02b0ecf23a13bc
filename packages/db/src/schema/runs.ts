import type { Launch, Runnable, RunOutcome, StepState, Trigger } from "@sluice/documents";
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

/** What a sweep or a backfill repeats its launch over. */
export interface Batch {
  readonly each?: readonly { readonly name: string; readonly values: readonly string[] }[];
  readonly ticks?: readonly string[];
  readonly concurrency?: number;
}

/** 1 for a schedule's tick that waits, else 0. Thousands can wait for their turn, and a claim must not read them. */
export const LANE = sql`(case when status = 'queued' and trigger = 'schedule' and parent_id is null then 1 else 0 end)`;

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
    batch: json().$type<Batch>(),
    rowsWritten: bigint({ mode: "number" }),
    /** The first error's message, for lists. */
    error: anyText(),

    parentId: uuid().references((): AnyPgColumn => runs.id, { onDelete: "cascade" }),
    /** What its parent calls it: a step, a combination of a sweep, or a tick of a backfill. */
    step: text(),
    resumes: integer().notNull().default(0),
    /** Its parent's `resumes` when it was last queued. A failure stands until the parent has been resumed again. */
    parentResumes: integer().notNull().default(0),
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
    /** How far its retries have come and when its timeout passes, for the next claim. */
    currentTry: json().$type<{ readonly number: number; readonly endsAt?: number }>(),
    /** New with every claim. Only its holder may commit or finish the run. */
    lease: uuid(),
    leaseUntil: instant(),
  },
  (table) => [
    index("runs_queue")
      .on(LANE, table.position)
      .where(sql`${table.status} in ('queued', 'running', 'waiting')`),
    index("runs_parent_queue")
      .on(LANE, table.position)
      .where(
        sql`${table.status} in ('queued', 'running', 'waiting') and ${table.kind} in ('plan', 'sweep', 'backfill')`,
      ),
    index("runs_schedule_queue")
      .on(table.workspaceId, table.schedule, table.position)
      .where(sql`${table.status} = 'queued' and ${table.trigger} = 'schedule' and ${table.parentId} is null`),
    uniqueIndex("runs_no_overlap")
      .on(table.workspaceId, table.schedule)
      .where(
        sql`${table.status} in ('running', 'waiting') and ${table.trigger} = 'schedule' and ${table.parentId} is null`,
      ),
    index("runs_ended")
      .on(table.finishedAt)
      .where(sql`${table.parentId} is null and ${table.finishedAt} is not null`),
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

export interface StoredStep extends StepState {
  readonly startedAt?: string;
  readonly endedAt?: string;
  /** Why it was skipped. */
  readonly reason?: string;
}

/** The steps of a plan's run that have begun or been skipped. */
export const runSteps = pgTable(
  "run_steps",
  { ...ofRun, name: text().notNull(), record: json().$type<StoredStep>().notNull() },
  (table) => [primaryKey({ columns: [table.runId, table.name] })],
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
