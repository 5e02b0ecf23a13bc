// Builds what goes into the package, for `npm pack` and for installs from git.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt, root } from "./checkout.js";

// pnpm also calls this after every install in a checkout, where building can wait until it is needed.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  rmSync(join(root, "apps/cli/dist"), { recursive: true, force: true });
  ensureBuilt({ web: true });
}
