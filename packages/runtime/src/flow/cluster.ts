import type { Dialect, Read, Statement } from "@sluice/compiler";
import type { Session } from "@sluice/connectors";
import { type EngineName, findDocument, type Launch } from "@sluice/documents";
import type { Attempt } from "../attempt";
import { settingsFor } from "../spark/settings";

/** An engine outside this process. The session still reads the sources and writes the targets. */
export interface Cluster {
  readonly dialect: Dialect;
  /** Gives the cluster the rows of a view that the session has. */
  load(read: Read): Promise<void>;
  /** Runs a statement. Unless its rows stay on the cluster, gives one by which the session reads them. */
  compute(statement: Statement): Promise<Statement | undefined>;
  progress(): number;
  close(): Promise<void>;
}

export function engineOf({ engine, snapshot, target }: Launch): EngineName {
  const task = findDocument(snapshot, "task", target);
  return engine ?? (task && "engine" in task ? task.engine : undefined) ?? "duckdb";
}

/** What opens the engine's cluster, if it has one. Refuses an engine that has not been set up. */
export function clusterOf(attempt: Attempt): ((session: Session) => Promise<Cluster>) | undefined {
  if (engineOf(attempt.launch) === "duckdb") return undefined;
  const settings = settingsFor(attempt);
  return async (session) => (await import("../spark/engine")).SparkCluster.open(settings, session, attempt);
}
