// Gives the command input just below and just above each limit, under a cap on memory and time.
// Usage: tsx bench/limits.ts [WORD]     WORD picks the limits whose name has it. The slow ones run only when they are picked:
// `files` makes a million files, `sweep` makes 10,000 runs, and `upload` sends 10 GB to a server.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { build, liveSite } from "../apps/cli/test/live-site";
import { LIMITS } from "../packages/language/src";
import { exportEnvironmentZip } from "../packages/parameters/src";

interface Trial {
  readonly documents?: readonly object[];
  readonly files?: Iterable<readonly [string, string | Uint8Array]>;
  readonly args?: readonly string[];
}

const CLI = join(import.meta.dirname, "../apps/cli");
const CAP = { heapMb: 2048, seconds: 120, slowSeconds: 1800 };
const SLOW = /^files|sweep|upload/;
const REPORT_USE = `data:text/javascript,process.on("exit",()=>console.error("USED",JSON.stringify(process.resourceUsage())))`;

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function flow(
  more: object = {},
  middle: readonly object[] = [],
  ends: { from?: string; to?: string } = {},
): object {
  const target = { type: "target", asset: "files", entity: ends.to ?? "out.csv", mode: "replace" };
  const chain = [...middle, target].map((keys, n) => ({ name: `op${n + 1}`, input: `op${n}`, ...keys }));
  const source = { name: "op0", type: "source", asset: "files", entity: ends.from ?? "in.csv" };
  return { kind: "flow", name: "f", operators: [source, ...chain], ...more };
}

function showing(expression: string): object[] {
  return [{ type: "expression", columns: [{ name: "v", expression }] }];
}

function* manyFiles(count: number): Iterable<readonly [string, string]> {
  for (let n = 0; n < count; n++) yield [`many/${n % 1000}/${n}.csv`, "a,b\n1,2\n"];
}

async function importing(count: number, bytes: number): Promise<Trial> {
  const rows = times(count, (n) => ({ name: `env.p${n}`, value: "x".repeat(bytes), secret: false }));
  return {
    files: [["env.zip", await exportEnvironmentZip(rows)]],
    args: ["env", "import", "env.zip", "--dry-run"],
  };
}

/** Each is given 0 for the input that fits, and 1 for the one that does not. */
const TRIALS: Record<string, (over: number) => Trial | Promise<Trial>> = {
  "bytes of a document": (over) => ({
    documents: [flow({ description: "x".repeat(LIMITS.documentBytes + (over ? 1 : -1000)) })],
  }),
  "bytes of a parameter file": (over) => ({
    documents: [flow({ parameters: [{ name: "p", default: "" }] }, showing("$p"))],
    files: [["a.param", "$$p=1\n".padEnd(LIMITS.parameterFileBytes + over, "# a comment\n")]],
    args: ["run", "f", "--param-file", "a.param"],
  }),
  "bytes of a value": (over) => ({
    documents: [flow({ parameters: [{ name: "p", default: "" }] }, showing("$p"))],
    args: ["run", "f", "--set", `p=${"x".repeat(LIMITS.valueBytes + over)}`],
  }),
  "bytes of an expanded value": (over) => {
    const whole = "${part}".repeat(LIMITS.expandedValueBytes / 1024) + "x".repeat(over);
    const parameters = [
      { name: "part", default: "x".repeat(1024) },
      { name: "p", default: whole },
    ];
    return { documents: [flow({ parameters }, showing("LENGTH($p)"))] };
  },
  "operators in a flow": (over) => ({
    documents: [
      flow(
        {},
        times(LIMITS.operators - 2 + over, () => ({ type: "filter", condition: "a > 0" })),
      ),
    ],
  }),
  "steps in a plan": (over) => {
    const steps = times(LIMITS.steps + over, (n) => ({
      name: `s${n}`,
      assign: { p: `${n}` },
      after: n ? [`s${n - 1}`] : [],
    }));
    return { documents: [{ kind: "plan", name: "f", parameters: [{ name: "p", default: "" }], steps }] };
  },
  "nesting of an expression": (over) => {
    const depth = LIMITS.nesting + (over ? 1 : -1);
    return { documents: [flow({}, showing(`${"ABS(".repeat(depth)}a${")".repeat(depth)}`))] };
  },
  "nesting of references": (over) => {
    const depth = LIMITS.nesting + 2 * over;
    const parameters = times(depth, (n) => ({
      name: `p${n}`,
      default: n + 1 < depth ? `\${p${n + 1}}` : "end",
    }));
    return { documents: [flow({ parameters }, showing("$p0"))] };
  },
  "nesting of plans": (over) => {
    const depth = LIMITS.nesting + (over ? 2 : -1);
    const plans = times(depth, (n) => ({
      kind: "plan",
      name: `p${n}`,
      steps: [{ name: "s", ...(n + 1 < depth ? { plan: `p${n + 1}` } : { flow: "f" }) }],
    }));
    return { documents: [flow(), ...plans], args: ["run", "p0"] };
  },
  "runs in a sweep": (over) => ({
    documents: [flow({ parameters: [{ name: "p", default: "" }] }, [], { to: "out/${p}.csv" })],
    args: ["run", "f", "--each", `p=${times(LIMITS.sweepRuns + over, String).join()}`],
  }),
  "parameters in a ZIP": (over) => importing(LIMITS.zipParameters + over, 1),
  "bytes of a ZIP": (over) => importing(320, LIMITS.zipBytes / 320 - (over ? 0 : 200)),
  "files of one source": (over) => ({
    documents: [flow({}, [], { from: "many/*/*.csv" })],
    files: manyFiles(LIMITS.matchedFiles + over),
  }),
};

function verdict(asExpected: boolean, over: number, said: string, seconds: number, peakKb: number): string {
  if (!asExpected) process.exitCode = 1;
  const outcome = asExpected ? (over ? "refused" : "works") : `WRONG (${said.slice(-300)})`;
  return `${over ? "above" : "below"} ${outcome} in ${seconds.toFixed(1)} s of CPU, ${Math.round(peakKb / 1024)} MB`;
}

function attempt(
  { documents = [], files = [], args = ["run", "f"] }: Trial,
  over: number,
  seconds: number,
): string {
  const cwd = mkdtempSync(join(tmpdir(), "sluice-limits-"));
  const all = [{ kind: "asset", name: "files", type: "folder", path: "." }, ...documents];
  writeFileSync(join(cwd, "sluice.yaml"), all.map((each) => JSON.stringify(each)).join("\n---\n"));
  writeFileSync(join(cwd, "in.csv"), "a\n1\n");
  for (const [path, content] of files) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  const node = [`--max-old-space-size=${CAP.heapMb}`, "--import", REPORT_USE, join(CLI, "dist/main.js")];
  const { status, stderr } = spawnSync(process.execPath, [...node, ...args], {
    cwd,
    timeout: seconds * 1000,
    killSignal: "SIGKILL",
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  rmSync(cwd, { recursive: true });
  const [said = "", used] = stderr.split("USED");
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(used ?? "{}") as NodeJS.ResourceUsage;
  const asExpected = over ? (status === 1 || status === 2) && /limit|at most/.test(said) : status === 0;
  return verdict(asExpected, over, `${status}: ${said}`, (userCPUTime + systemCPUTime) / 1e6, maxRSS);
}

/** Streams without announcing the size, so the one byte too many is found only at the end. Reads Linux's /proc. */
async function upload(over: number): Promise<string> {
  const site = await liveSite();
  const server = site.start("serve", {}, [`--max-old-space-size=${CAP.heapMb}`]);
  try {
    await server.ready;
    const block = Buffer.alloc(2 ** 20, "a\n");
    const blocks = [...times(LIMITS.uploadBytes / block.length, () => block), block.subarray(0, over)];
    const sent = site.upload("large.csv");
    const [[reply]] = await Promise.all([once(sent, "response"), pipeline(blocks, sent).catch(() => {})]);
    const [status, said] = [(reply as IncomingMessage).statusCode, await text(reply)];
    const left = readdirSync(join(site.data, "workspaces"), { recursive: true }).filter((name) =>
      /large|upload/.test(String(name)),
    );
    const asExpected = over
      ? status === 413 && left.length === 0
      : said.includes(`"bytes":${LIMITS.uploadBytes}`);
    const proc = (name: string): string => readFileSync(`/proc/${server.child.pid}/${name}`, "utf8");
    const [user, system] = proc("stat").split(" ").slice(13, 15).map(Number);
    const peak = Number(/VmHWM:\s*(\d+)/.exec(proc("status"))![1]);
    return verdict(asExpected, over, `${status}: ${said}`, (user! + system!) / 100, peak);
  } finally {
    await site.close();
  }
}

build();
const word = process.argv[2];
const picked = (name: string): boolean => (word === undefined ? !SLOW.test(name) : name.includes(word));
for (const [name, trialOf] of Object.entries(TRIALS).filter(([each]) => picked(each))) {
  const seconds = SLOW.test(name) ? CAP.slowSeconds : CAP.seconds;
  for (const over of [0, 1]) console.log(`${name}: ${attempt(await trialOf(over), over, seconds)}`);
}
if (picked("an upload")) for (const over of [0, 1]) console.log(`an upload: ${await upload(over)}`);
