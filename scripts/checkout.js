// Installs and builds a checkout on demand. Plain JavaScript without imports from packages, as it runs before any exist.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");
const stamps = join(root, "node_modules/.cache/sluice");

export const quietEnvironment = {
  ...process.env,
  NEXT_TELEMETRY_DISABLED: "1",
  TURBO_TELEMETRY_DISABLED: "1",
};

/**
 * Runs a command in the checkout and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, args, options = {}) {
  // Standard output is kept for the answer of the command that asked for the set-up.
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    env: quietEnvironment,
    stdio: ["ignore", 2, 2],
    ...options,
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string[]} args */
function pnpm(...args) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  run("npx", ["--yes", packageManager, ...args]);
}

/**
 * Changes whenever a file under these paths does.
 * @param {string[]} paths
 */
function fingerprint(paths) {
  let [files, changed] = [0, 0];
  /** @param {string} path */
  const visit = (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of readdirSync(path)) visit(join(path, name));
    else if (stats) [files, changed] = [files + 1, Math.max(changed, stats.mtimeMs)];
  };
  for (const path of paths) visit(join(root, path));
  return `${files} ${changed}`;
}

/**
 * Does the work unless its product exists and its inputs are as they were last time.
 * @param {{ name: string, product: string, inputs: string[] }} step
 * @param {() => void} work
 */
function refresh({ name, product, inputs }, work) {
  const [stamp, current] = [join(stamps, name), fingerprint(inputs)];
  if (existsSync(join(root, product)) && existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  work();
  mkdirSync(stamps, { recursive: true });
  writeFileSync(stamp, current);
}

export function ensureInstalled() {
  refresh({ name: "install", product: "node_modules/.pnpm", inputs: ["pnpm-lock.yaml"] }, () => {
    console.error("Installing Sluice's dependencies…");
    pnpm("install", "--frozen-lockfile", "--ignore-scripts", "--config.confirm-modules-purge=false");
  });
}

/** @param {{ web: boolean }} wanted */
export function ensureBuilt({ web }) {
  const firstUse = !existsSync(join(root, "apps/cli/dist"));
  ensureInstalled();
  const shared = [
    "pnpm-lock.yaml",
    ...readdirSync(join(root, "packages")).map((name) => `packages/${name}/src`),
  ];
  refresh(
    {
      name: "cli",
      product: "apps/cli/dist/main.js",
      inputs: [...shared, "apps/cli/src", "apps/cli/build.js"],
    },
    () => run(process.execPath, ["apps/cli/build.js"]),
  );
  if (process.env.SLUICE_DEV || !(web || firstUse)) return;
  const inputs = [...shared, "apps/web/src", "apps/web/next.config.mjs"];
  refresh({ name: "web", product: "apps/web/.next/BUILD_ID", inputs }, () => {
    console.error("Building the web app…");
    run(process.execPath, ["node_modules/next/dist/bin/next", "build"], { cwd: join(root, "apps/web") });
  });
}
