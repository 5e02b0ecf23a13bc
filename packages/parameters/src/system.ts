import type { Declaration } from "./declaration";
import type { Moment } from "./scope";

export const SYSTEM_PARAMETERS: readonly Declaration[] = [
  { name: "SYS.TASK_START_TIME", type: "TIMESTAMP", description: "When the run started." },
  {
    name: "SYS.TASK_SCHEDULE_TRIGGER_TIME",
    type: "TIMESTAMP",
    description: "The schedule's tick. Null unless the run was scheduled.",
  },
  { name: "SYS.TASK_RUN_KEY", type: "STRING", description: "The run's id." },
  { name: "SYS.TASK_RUN_NAME", type: "STRING", description: "The run's name." },
  {
    name: "SYS.TASK_SCHEDULE_TIMEZONE",
    type: "STRING",
    description: "The schedule's time zone. Null unless the run was scheduled.",
  },
  { name: "SYS.ERROR", type: "STRING", description: "Why the run failed. Null outside an onFailure task." },
  { name: "SYS.RETRY_ATTEMPT", type: "INTEGER", description: "0 on the first try, then 1, 2 and so on." },
];

export interface RunFacts {
  /** An ISO instant. */
  readonly startTime: string;
  readonly runKey: string;
  readonly runName: string;
  readonly retryAttempt?: number;
  readonly schedule?: { readonly triggerTime: string; readonly timezone: string };
  readonly error?: string;
}

export function systemValues(run: RunFacts): NonNullable<Moment["system"]> {
  return {
    "SYS.TASK_START_TIME": run.startTime,
    "SYS.TASK_SCHEDULE_TRIGGER_TIME": run.schedule?.triggerTime ?? null,
    "SYS.TASK_RUN_KEY": run.runKey,
    "SYS.TASK_RUN_NAME": run.runName,
    "SYS.TASK_SCHEDULE_TIMEZONE": run.schedule?.timezone ?? null,
    "SYS.ERROR": run.error ?? null,
    "SYS.RETRY_ATTEMPT": String(run.retryAttempt ?? 0),
  };
}
