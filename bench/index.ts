// Times Sluice beside other tools, and then runs the other benchmarks of this folder. Needs GNU time and micromamba.
// Usage: npm run bench -- [NAME…] [--rounds 3] [--rows 10000000] [--data DIR]     Without names it runs all.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus, loadavg, tmpdir, totalmem } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT, run } from "./side-by-side/race";
import { firstAndLater, slowerPeers, sweep } from "./side-by-side/reference";
import { shape, SHAPES, week } from "./side-by-side/shapes";
import { WRITES, writing } from "./side-by-side/writes";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "3" },
    rows: { type: "string", default: "10000000" },
    data: { type: "string", default: join(tmpdir(), "sluice-bench") },
  },
});
const settings = { rounds: Number(values.rounds), rows: Number(values.rows), data: resolve(values.data) };

const benchmarks = new Map<string, () => unknown>([
  ["reference", () => firstAndLater(settings)],
  ["peers", () => slowerPeers(settings)],
  ["sweep", () => sweep(settings)],
  ["week", () => week(settings)],
  ...Object.keys(SHAPES).map((name) => [name, () => shape(name, settings)] as const),
  ...Object.keys(WRITES).map((name) => [name, () => writing(name, settings)] as const),
]);
for (const file of readdirSync(import.meta.dirname).filter((each) => /(?<!^index)\.ts$/.test(each))) {
  benchmarks.set(file.slice(0, -".ts".length), () => {
    console.log(`\nbench/${file}`);
    const args = ["--import", "tsx", join(import.meta.dirname, file)];
    if (spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" }).status !== 0)
      throw new Error(`${file} failed.`);
  });
}

const unknown = positionals.find((name) => !benchmarks.has(name));
if (unknown) {
  console.error(`No benchmark is named ${unknown}. There are: ${[...benchmarks.keys()].join(", ")}.`);
  process.exit(2);
}
run([process.execPath, "apps/cli/build.js"], ROOT);
const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(
  `${cpus().length} x ${cpus()[0]?.model}, ${memory}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)}`,
);
for (const name of positionals.length > 0 ? positionals : benchmarks.keys()) {
  try {
    await benchmarks.get(name)!();
  } catch (error) {
    console.error(`${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
