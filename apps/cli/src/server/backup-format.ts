import * as z from "zod";

/** A backup is a gzipped tar of this file, `tables/` and `workspaces/ID/files/`. One of an early release may also hold `key`. */
export const MANIFEST = "sluice-backup.json";
export const BACKUP_VERSION = 1;

export const manifestSchema = z.object({
  version: z.literal(BACKUP_VERSION),
  createdAt: z.string(),
  keyFingerprint: z.hex(),
  schema: z.int().positive(),
  tables: z.record(z.string(), z.int()),
});

export type Manifest = z.output<typeof manifestSchema>;
