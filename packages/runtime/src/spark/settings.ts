import { isAbsolute } from "node:path";
import { refuse } from "../failure";
import { findConnectJar } from "./installation";

const DEFAULT_PORT = 15002;
const ADDRESS = /^sc:\/\/(\[[\da-f:]+\]|[\w.-]+)(?::(\d{1,5}))?\/?((?:;\w+=[^;]*)*);?$/i;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/i;
const OPTIONS = new Set(["use_ssl", "token", "user_id"]);

export interface SparkSettings {
  /** `host:port`, which is safe to show. */
  readonly address: string;
  readonly tls: boolean;
  /** A file of the certificates to trust, instead of the system's. */
  readonly authority?: string;
  readonly token?: string;
  readonly user: string;
  readonly connectJar: string;
  /** Has the same path here and on every machine of the cluster. */
  readonly folder?: string;
}

function notSetUp(message: string, hint: string): never {
  refuse({ code: "no_engine", message, hint });
}

export function sparkSettings(env: NodeJS.ProcessEnv): SparkSettings {
  if (!env.SLUICE_SPARK_URL)
    notSetUp(
      "The engine spark needs a Spark Connect server, and SLUICE_SPARK_URL is not set.",
      "Start one (Spark 4.1) and set SLUICE_SPARK_URL=sc://HOST:15002, as docs/spark.md shows. Or use the engine duckdb.",
    );
  const [, host, port = DEFAULT_PORT, written = ""] = ADDRESS.exec(env.SLUICE_SPARK_URL.trim()) ?? [];
  const options = new URLSearchParams(written.replace(/[&+]/g, encodeURIComponent).replaceAll(";", "&"));
  const useSsl = options.get("use_ssl")?.toLowerCase() ?? "false";
  // The address is never repeated, since it may hold a token.
  if (!host || !/^(?:true|false)$/.test(useSsl) || [...options.keys()].some((key) => !OPTIONS.has(key)))
    notSetUp(
      "SLUICE_SPARK_URL is not the address of a Spark Connect server.",
      "Write sc://HOST:PORT, and after it any of /;use_ssl=true;token=TOKEN;user_id=NAME.",
    );
  const isLocal = LOOPBACK.test(host);
  const folder = env.SLUICE_SPARK_FOLDER || undefined;
  if (folder === undefined ? !isLocal : !isAbsolute(folder))
    notSetUp(
      `Sluice and Spark at ${host} need a folder that both can read and write.`,
      "Set SLUICE_SPARK_FOLDER to an absolute path that is mounted here and on every machine of the cluster.",
    );
  const connectJar =
    findConnectJar(env) ??
    notSetUp(
      "Sluice reads the Spark Connect protocol from Spark's own package, and found none on this machine.",
      "Set SLUICE_SPARK_HOME to the folder of Spark 4.1 or of pyspark. Only its jars/spark-connect_*.jar is read.",
    );
  const token = options.get("token") ?? undefined;
  return {
    address: `${host}:${port}`,
    tls: useSsl === "true" || (token !== undefined && !isLocal),
    authority: env.SLUICE_SPARK_CA || undefined,
    token,
    user: options.get("user_id") ?? "sluice",
    connectJar,
    folder,
  };
}
