import { chmod, mkdtemp, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { SPARK_SETTINGS } from "@sluice/compiler";
import { fail } from "@sluice/language";
import { messageOf } from "../failure";
import { SparkClient } from "./client";
import type { SparkSettings } from "./settings";

/** Signs in, and has the cluster write a row that this process must then find in the shared folder. */
export async function testCluster(settings: SparkSettings, signal: AbortSignal): Promise<void> {
  const client = await SparkClient.connect(settings, signal);
  let folder: string | undefined;
  try {
    await client.configure(SPARK_SETTINGS);
    if (settings.folder === undefined) return;
    try {
      folder = await mkdtemp(join(settings.folder, "sluice-"));
      await chmod(folder, 0o2770);
      await client.write("SELECT 1 AS one", join(folder, "rows"));
      await readdir(join(folder, "rows"));
    } catch (error) {
      fail({
        code: "spark_folder",
        message: `Spark answers, but the shared folder does not work: ${messageOf(error)}`,
        hint: "It must exist under the same path here and on every machine of the cluster, and both must be able to write it.",
      });
    }
  } finally {
    await client.close();
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}
