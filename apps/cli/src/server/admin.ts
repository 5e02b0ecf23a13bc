import { grantAdmin } from "@sluice/api";
import { readSettings } from "./settings";
import { openSite } from "./site";

export type AdminOptions = Parameters<typeof grantAdmin>[1];

export async function admin(options: AdminOptions): Promise<void> {
  const settings = readSettings();
  const origin = options.resetPassword ? (settings.SLUICE_URL ?? `http://localhost:${settings.PORT}`) : "";
  const site = await openSite(settings);
  try {
    process.stdout.write(`${origin}${await grantAdmin(site, options)}\n`);
  } finally {
    await site.database.close();
  }
}
