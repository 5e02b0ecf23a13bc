import type { Keys } from "@sluice/db";
import * as z from "zod";

/** A backup is a gzipped tar of this file, `tables/`, `workspaces/ID/files/` and perhaps `key`. */
export const MANIFEST = "sluice-backup.json";
export const BACKUP_VERSION = 1;

export const manifestSchema = z.object({
  version: z.literal(BACKUP_VERSION),
  createdAt: z.string(),
  keyFingerprint: z.string(),
  schema: z.int().positive(),
  tables: z.record(z.string(), z.int()),
});

export type Manifest = z.output<typeof manifestSchema>;

export function fingerprintOf(keys: Keys): string {
  return keys.derive("fingerprint").toString("hex");
}
