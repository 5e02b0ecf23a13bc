import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { requireProgram } from "./programs";
import { freePort, serverFolder, startServer } from "./server-process";

export interface SparkServer {
  readonly url: string;
  readonly port: number;
  stop(): Promise<void>;
}

/** What Sluice takes for `SLUICE_SPARK_HOME`. */
export function sparkHome(): string {
  return dirname(dirname(requireProgram("Spark")));
}

/** Conda's launchers find Spark and Java only in an activated environment. */
function environmentOf(command: string): NodeJS.ProcessEnv {
  const java = join(dirname(command), "../lib/jvm");
  return {
    ...process.env,
    PATH: `${dirname(command)}:${process.env.PATH}`,
    SPARK_LOCAL_IP: "127.0.0.1",
    ...(existsSync(java) && { JAVA_HOME: java }),
  };
}

async function knock(port: number): Promise<void> {
  const socket = connect(port, "127.0.0.1");
  await once(socket, "connect").finally(() => socket.destroy());
}

export interface SparkDaemon {
  readonly port: number;
  /** A worker keeps its executors' logs in here. */
  readonly folder: string;
  /** Kills it without warning. */
  stop(): Promise<void>;
}

/** The master of a standalone cluster on loopback or, given the master's address, a worker with one core. */
export async function startSparkDaemon(master?: string): Promise<SparkDaemon> {
  const command = join(dirname(requireProgram("Spark")), "spark-class");
  const [folder, port] = [serverFolder(), await freePort()];
  const place = ["--host", "127.0.0.1", "--port", String(port), "--webui-port", String(await freePort())];
  const args = master
    ? ["org.apache.spark.deploy.worker.Worker", ...place, "--cores", "1", "--work-dir", folder, master]
    : ["org.apache.spark.deploy.master.Master", ...place];
  const env = {
    ...environmentOf(command),
    SPARK_LOCAL_DIRS: folder,
    SPARK_MASTER_OPTS: "-Dspark.master.rest.enabled=false",
  };
  const stop = await startServer({ command, args, folder, options: { env }, probe: () => knock(port) });
  return { port, folder, stop };
}

/** A small Spark Connect server of its own on loopback, tuned for many tiny queries. */
export async function startSpark(settings: Readonly<Record<string, string>> = {}): Promise<SparkServer> {
  const command = requireProgram("Spark");
  const [folder, port] = [serverFolder(), await freePort()];
  const all = {
    "spark.master": "local[2]",
    "spark.connect.grpc.binding.address": "127.0.0.1",
    "spark.connect.grpc.binding.port": port,
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
    "spark.ui.enabled": false,
    "spark.local.dir": folder,
    "spark.sql.shuffle.partitions": 2,
    "spark.sql.artifact.isolation.enabled": false,
    ...settings,
  };
  const stop = await startServer({
    command,
    args: [
      ...Object.entries(all).flatMap(([name, value]) => ["--conf", `${name}=${value}`]),
      "--class",
      "org.apache.spark.sql.connect.service.SparkConnectServer",
      "spark-internal",
    ],
    folder,
    options: { env: environmentOf(command) },
    probe: () => knock(port),
  });
  return { url: `sc://127.0.0.1:${port}`, port, stop };
}
