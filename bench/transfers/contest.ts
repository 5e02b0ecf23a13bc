import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { sluice } from "../side-by-side/race";

type Command = readonly string[];

export interface Work {
  readonly name: string;
  /** A source, further operators and a target, each as YAML keys. */
  readonly flow: readonly [from: string, ...steps: string[], to: string];
  readonly peer: Command;
  /** Untimed, before each run. */
  readonly before?: (side: Side) => Promise<unknown>;
  /** What the run wrote. It must be the same for both. */
  readonly digest: (side: Side) => Promise<string>;
}

export type Side = "peer" | "sluice";

interface Timing {
  readonly seconds: number;
  readonly cpu: number;
  readonly megabytes: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "2" }, only: { type: "string", default: "" } },
});

export const sizes = positionals.length > 0 ? positionals.map(Number) : [1e6, 1e7];
export const folder = mkdtempSync(join(tmpdir(), "sluice-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

export async function output([program, ...args]: Command): Promise<string> {
  const env = { ...process.env, SLUICE_CACHE: "off" };
  return (await promisify(execFile)(program!, args, { cwd: folder, env })).stdout;
}

async function time(command: Command): Promise<Timing> {
  const start = performance.now();
  await output(["/usr/bin/time", "-o", "usage", "-f", "%U %S %M", ...command]);
  const seconds = (performance.now() - start) / 1000;
  const [user, system, kilobytes] = readFileSync(join(folder, "usage"), "utf8").split(" ").map(Number);
  return { seconds, cpu: user! + system!, megabytes: kilobytes! / 1024 };
}

export function printHeading(peer: string): void {
  console.log(
    `| Work | Rows | ${peer} | Sluice | Ratio | Sluice's CPU | Peak memory |\n${"|---".repeat(7)}|`,
  );
}

/** Runs each work as a flow and as its peer's command, in turn, and prints the best of the rounds. */
export async function contest(
  assets: readonly object[],
  rows: number,
  works: readonly Work[],
): Promise<void> {
  for (const { name, flow, peer, before, digest } of works.filter((each) => each.name.match(values.only))) {
    const operators = flow.map((keys, index) => {
      const type = index === 0 ? "type: source, " : index === flow.length - 1 ? "type: target, " : "";
      return `  - { name: o${index}, ${type}${keys}${index ? `, input: o${index - 1}` : ""} }`;
    });
    const documents = [
      ...[{ kind: "asset", name: "files", type: "folder", path: "." }, ...assets].map((each) =>
        JSON.stringify(each),
      ),
      `kind: flow\nname: work\nparameters: [{ name: region, default: r3 }]\noperators:\n${operators.join("\n")}`,
    ];
    writeFileSync(join(folder, "sluice.yaml"), documents.join("\n---\n"));
    const timings: Record<Side, Timing[]> = { peer: [], sluice: [] };
    for (let round = 0; round < Number(values.rounds); round++) {
      const digests = new Set<string>();
      for (const side of ["peer", "sluice"] as const) {
        await before?.(side);
        timings[side].push(await time(side === "peer" ? peer : sluice("run", "work")));
        if (round === 0) digests.add(await digest(side));
      }
      if (digests.size > 1) throw new Error(`The results of ${name} differ: ${[...digests].join(" and ")}`);
    }
    const best = (side: Side): Timing => timings[side].toSorted((a, b) => a.seconds - b.seconds)[0]!;
    const [theirs, ours] = [best("peer"), best("sluice")];
    const cells = [
      name,
      rows.toLocaleString("en"),
      ...[theirs, ours].map(({ seconds }) => `${seconds.toFixed(2)} s`),
      (ours.seconds / theirs.seconds).toFixed(1),
      `${ours.cpu.toFixed(2)} s`,
      `${Math.round(Math.max(...timings.sluice.map(({ megabytes }) => megabytes)))} MB`,
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
