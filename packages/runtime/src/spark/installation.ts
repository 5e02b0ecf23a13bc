import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

const CONNECT_JAR = /^spark-connect_.*\.jar$/;

function pathsIn(folder: string, name: RegExp): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((each) => name.test(each)).map((each) => join(folder, each));
}

/** Spark's own folder, or a Python environment that has pyspark. */
function homesOf(env: NodeJS.ProcessEnv): string[] {
  const given = env.SLUICE_SPARK_HOME || env.SPARK_HOME;
  if (given) return [given];
  const commands = (env.PATH ?? "").split(delimiter).map((folder) => join(folder, "spark-submit"));
  return commands.filter((path) => existsSync(path)).map((path) => dirname(dirname(realpathSync(path))));
}

/** The jar that holds the Spark Connect protocol. */
export function findConnectJar(env: NodeJS.ProcessEnv): string | undefined {
  return homesOf(env)
    .flatMap((home) => [
      home,
      ...pathsIn(join(home, "lib"), /^python3/).map((python) => join(python, "site-packages/pyspark")),
    ])
    .flatMap((home) => pathsIn(join(home, "jars"), CONNECT_JAR))[0];
}
