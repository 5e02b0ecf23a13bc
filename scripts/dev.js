// Watch mode: Next reloads pages by itself, and the server restarts when its own sources change.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureInstalled, quietEnvironment, root, run } from "./checkout.js";

ensureInstalled();
const sources = [
  "apps/cli/src",
  ...readdirSync(join(root, "packages")).map((name) => `packages/${name}/src`),
];
run(process.execPath, [...sources.map((path) => `--watch-path=${path}`), "bin/sluice", "serve"], {
  env: { SLUICE_DATA: join(root, ".sluice/dev-server"), ...quietEnvironment, SLUICE_DEV: "1" },
  stdio: "inherit",
});
