import { ensureBuilt, ensureInstalled, run } from "./checkout.js";

ensureInstalled();
const { tsImport } = await import("tsx/esm/api");
const { PROGRAMS, findProgram } = await tsImport("../packages/testing/src/programs.ts", import.meta.url);
const missing = PROGRAMS.filter((/** @type {string} */ program) => !findProgram(program));
const advice = `${missing.join(", ")}. Install with: scripts/install-test-tools`;
if (missing.length > 0 && process.env.CI === "true") {
  console.error(`The tests need ${advice}`);
  process.exit(1);
}

ensureBuilt({ web: true });
const shown = { stdio: /** @type {const} */ ("inherit") };
run(process.execPath, ["node_modules/vitest/vitest.mjs", "run"], shown);
if (!missing.includes("Chromium"))
  run(process.execPath, ["node_modules/@playwright/test/cli.js", "test"], shown);
if (missing.length > 0) console.log(`Left out: the tests that need ${advice}`);
