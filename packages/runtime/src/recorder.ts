import type { Program } from "@sluice/compiler";
import type { InputRecord, OutputRecord, RunEvent, RunOutcome } from "@sluice/documents";
import { formatProblem, type Problem } from "@sluice/language";
import type { Explanation } from "@sluice/parameters";
import { type Scrub, scrubber, scrubProblem } from "./secrets";

/** Collects a run's outcome. Every message leaves through here, which is where secrets are taken out. */
export class Recorder {
  /** By operator, so that a further try replaces what the one before it read. */
  readonly inputs = new Map<string, InputRecord>();
  outputs: readonly OutputRecord[] = [];
  values: RunOutcome["values"] = {};
  sql: RunOutcome["sql"] = [];
  ignoredNames?: readonly string[];
  scrub: Scrub;
  #passes?: RunOutcome["passes"];
  #explanation?: Explanation;
  readonly #secrets: string[];
  readonly #emit: (event: RunEvent) => void;
  timings: RunOutcome["timings"][number][] = [];
  readonly #warnings = new Map<string, Problem>();

  constructor(secrets: Iterable<string>, emit: (event: RunEvent) => void = () => {}) {
    this.#secrets = [...secrets];
    this.scrub = scrubber(this.#secrets);
    this.#emit = emit;
  }

  /** Also hides text that was made from a secret. */
  hide(text: string): void {
    this.#secrets.push(text);
    this.scrub = scrubber(this.#secrets);
  }

  log(message: string, level: "info" | "warning" | "error" = "info"): void {
    this.#emit({ kind: "log", time: new Date().toISOString(), level, message: this.scrub(message) });
  }

  warn(problem: Problem): void {
    const text = formatProblem({ ...problem, severity: undefined });
    if (this.#warnings.has(text)) return;
    this.#warnings.set(text, { ...problem, severity: "warning" });
    this.log(text, "warning");
  }

  /** What another system answered. It may have echoed a secret. */
  setOutputs(outputs: RunOutcome["values"]): void {
    const entries = Object.entries(outputs).map(([name, text]) => {
      const hidden = text && this.scrub(text);
      if (hidden !== text)
        this.warn({
          code: "secret_output",
          message: `The output ${name} holds a secret, which is replaced by ***.`,
        });
      return [name, hidden] as const;
    });
    this.values = Object.fromEntries(entries);
  }

  progress(phase: string, fraction?: number): void {
    this.#emit({ kind: "progress", phase, fraction });
  }

  explained({ parameters, conflicts, problems }: Explanation): void {
    this.#explanation = { parameters, conflicts, problems };
    this.#emit({ kind: "explained", explanation: this.#explanation });
  }

  compiled({ common, statements, passes }: Program): void {
    const once = common.flatMap(({ program, views }) => {
      const names = [...views];
      return program.statements.map(({ kind, node, sql }) => ({
        label: `${kind === "output" ? names.shift() : kind} ${node}, once for the sweep`,
        text: sql,
      }));
    });
    this.sql = [
      ...once,
      ...statements.map(({ kind, node, sql }) => ({ label: `${kind} ${node}`, text: sql })),
    ];
    this.#passes = passes;
  }

  async timed<T>(phase: string, work: () => Promise<T>): Promise<T> {
    const startedAt = new Date().toISOString();
    const start = performance.now();
    this.progress(phase);
    try {
      return await work();
    } finally {
      this.timings.push({ phase, startedAt, ms: Math.round(performance.now() - start) });
    }
  }

  scrubbed(problems: readonly Problem[]): Problem[] {
    return problems.map((problem) => scrubProblem(problem, this.scrub));
  }

  outcome(status: RunOutcome["status"], errors: readonly Problem[] = []): RunOutcome {
    return {
      status,
      problems: this.scrubbed([...errors, ...this.#warnings.values()]),
      explanation: this.#explanation,
      ignoredNames: this.ignoredNames?.map(this.scrub),
      inputs: [...this.inputs.values()],
      outputs: this.outputs,
      values: this.values,
      sql: this.sql,
      passes: this.#passes,
      timings: this.timings,
    };
  }
}

export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}

export function destinationName({ schema, entity }: { schema?: string; entity: string }): string {
  return schema ? `${schema}/${entity}` : entity;
}

export function rowsPublished(outputs: readonly OutputRecord[] = []): number {
  return outputs.reduce((sum, { published, rows }) => sum + (published ? rows : 0), 0);
}
