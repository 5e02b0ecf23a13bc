import type { grantAdmin } from "@sluice/api";
import { operate } from "./operator";
import { readSettings } from "./settings";

export type AdminOptions = Parameters<typeof grantAdmin>[1];

export async function admin(options: AdminOptions): Promise<void> {
  const settings = readSettings();
  const origin = options.resetPassword ? (settings.SLUICE_URL ?? `http://localhost:${settings.PORT}`) : "";
  process.stdout.write(`${origin}${await operate(settings, "admin", options)}\n`);
}
