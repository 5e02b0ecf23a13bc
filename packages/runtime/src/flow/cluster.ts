import type { Dialect, Program, Read, Statement } from "@sluice/compiler";
import type { Attached, Executors, Session } from "@sluice/connectors";
import { type EngineName, findDocument, type Launch } from "@sluice/documents";
import type { Attempt } from "../attempt";
import { settingsFor } from "../spark/settings";

/** An engine outside this process. The session reads and writes for it what its executors cannot. */
export interface Cluster {
  readonly dialect: Dialect;
  readonly executors: Executors;
  /** Logs a line once, however often the flow is compiled again. */
  say(message: string): void;
  /** Refuses a program to which this very cluster would give another answer. */
  accept(program: Program): Promise<void>;
  /** Gives the cluster the rows of a view, unless the source has attached it there. */
  load(read: Read, attached: Attached): Promise<void>;
  /** Runs a statement. Unless its rows stay on the cluster, gives one by which the session reads them. */
  compute(statement: Statement): Promise<Statement | undefined>;
  progress(): number;
  close(): Promise<void>;
}

function engineOf({ engine, snapshot, target }: Launch): EngineName {
  const task = findDocument(snapshot, "task", target);
  return engine ?? (task && "engine" in task ? task.engine : undefined) ?? "duckdb";
}

/** What opens the engine's cluster, if it has one. Refuses an engine that has not been set up. */
export function clusterOf(attempt: Attempt): ((session: Session) => Promise<Cluster>) | undefined {
  if (engineOf(attempt.launch) === "duckdb") return undefined;
  const settings = settingsFor(attempt);
  return async (session) => (await import("../spark/engine")).SparkCluster.open(settings, session, attempt);
}
