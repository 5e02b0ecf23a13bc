import { grantAdmin } from "@sluice/api";
import { readSettings } from "./settings";
import { openSite } from "./site";

export async function admin(options: { readonly email: string; readonly workspace: string }): Promise<void> {
  const site = await openSite(readSettings());
  try {
    process.stdout.write(`${await grantAdmin(site, options)}\n`);
  } finally {
    await site.database.close();
  }
}
