import { fail } from "@sluice/language";
import { Worker } from "@sluice/worker";
import { readSettings } from "./settings";
import { openSite } from "./site";
import { stopSignal } from "./stop-signal";

export async function work(): Promise<void> {
  const settings = readSettings();
  if (settings.DATABASE_URL === undefined) {
    fail({
      code: "bad_setting",
      message: "A further worker needs the server's PostgreSQL in DATABASE_URL.",
      hint: "On the embedded database, `sluice serve` carries out the runs itself.",
    });
  }
  const stopped = stopSignal();
  const site = await openSite(settings);
  const worker = await Worker.start(site, settings.worker);
  site.logger.info({ slots: settings.SLUICE_SLOTS }, "worker ready");
  await stopped;
  await worker.stop(settings.SLUICE_GRACE_SECONDS * 1000);
  await site.database.close();
}
