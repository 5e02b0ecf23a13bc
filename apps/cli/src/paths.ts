import { join } from "node:path";

// This file is as deep in src/ as its chunk is in dist/, and a package is laid out like a checkout.
const root = join(import.meta.dirname, "../../..");

export const paths = {
  root,
  web: join(root, "apps/web"),
  migrations: join(root, "packages/db/migrations"),
  childEntry: join(root, "apps/cli/dist/child.js"),
} as const;
