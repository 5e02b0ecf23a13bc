import type { Dialect, Read, Statement } from "@sluice/compiler";
import type { Session } from "@sluice/connectors";
import type { EngineName } from "@sluice/documents";
import type { Attempt } from "../attempt";
import { sparkSettings } from "../spark/settings";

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

/** What opens the engine's cluster, if it has one. Refuses an engine that has not been set up. */
export function clusterOf(
  engine: EngineName,
  attempt: Attempt,
): ((session: Session) => Promise<Cluster>) | undefined {
  if (engine === "duckdb") return undefined;
  const settings = sparkSettings(process.env);
  return async (session) => (await import("../spark/engine")).SparkCluster.open(settings, session, attempt);
}
