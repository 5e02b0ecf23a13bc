import {
  type Compilation,
  compile,
  duckdb,
  type Facts,
  type Program,
  programsIn,
  renamedIn,
  renamedWarning,
  type Statement,
} from "@sluice/compiler";
import { type OpenSource, openSession, type Session } from "@sluice/connectors";
import type { FlowGraph, InputRecord, SourceLocation } from "@sluice/documents";
import { fail, isError, placed, ProblemError, problemsOf } from "@sluice/language";
import type { Resolution } from "@sluice/parameters";
import type { Attempt } from "../attempt";
import { cacheDirectoryIn } from "../context";
import { atPlace, messageOf, refuseErrors } from "../failure";
import type { Cluster } from "./cluster";
import { reportCacheUse } from "./cache-use";
import { SweepSharing } from "./sweep-sharing";

const LISTED_ENTITIES = 1000;
const PROGRESS_EVERY_MS = 200;
/** Each wrong guess widens a column for good, so this is reached only if a source never settles. */
const MAX_GUESSES = 50;

export type EngineSession = Awaited<ReturnType<typeof openSession>>;
type Result = Exclude<Statement, { kind: "share" | "check" }>;

export interface ComputedFlow {
  readonly graph: FlowGraph;
  readonly resolution: Resolution;
  readonly locate: (node: string) => SourceLocation;
}

/** Rows to look at, with no checks and no assigns; from about `sample` rows of each source, if given. */
export interface Preview {
  readonly sample?: number;
  /** Fewer rows to take from a source that turns out to have this many columns. */
  readonly narrowedSample?: (columns: number) => number;
}

/** What to do with a program's results. */
export interface Consumer {
  take(statement: Result): Promise<void>;
  /** Has the executors write an output. False if its rows must come to the session, for `take`. */
  takeOnCluster?(statement: Extract<Statement, { kind: "output" }>, cluster: Cluster): Promise<boolean>;
  /** Undoes what was taken, because the program will be compiled and run again. */
  restart?(): Promise<void>;
}

export async function withSession<T>(
  {
    workDirectory,
    scratchDirectory,
    signal,
    memoryLimitBytes,
    cache = { directory: cacheDirectoryIn(workDirectory) },
  }: Pick<Attempt, "cache" | "workDirectory" | "scratchDirectory" | "signal" | "memoryLimitBytes">,
  work: (session: EngineSession) => Promise<T>,
): Promise<T> {
  const session = await openSession({
    directory: scratchDirectory ?? workDirectory,
    signal,
    memoryLimitBytes,
    cache,
  });
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}

/** A flow and its data in one session: learns what the compiler needs to know, and runs what it gives. */
export class Computation {
  /** Whether a source left rows out because of `sample`. */
  sampled = false;
  readonly #flow: ComputedFlow;
  readonly #attempt: Attempt;
  readonly #session: EngineSession;
  readonly #preview?: Preview;
  readonly #cluster?: Cluster;
  readonly #sources = new Map<string, { location: SourceLocation; source: OpenSource }>();
  readonly #columns = new Map<string, Facts["sources"][number]>();
  readonly #pivots = new Map<string, Facts["pivots"][number]>();
  /** Sources whose columns are on the word of another run of the sweep, and whose files have not been opened. */
  readonly #hearsay = new Set<string>();
  #sharing?: SweepSharing;
  #guesses = 0;

  constructor(
    flow: ComputedFlow,
    attempt: Attempt,
    session: EngineSession,
    preview?: Preview,
    cluster?: Cluster,
  ) {
    this.#flow = flow;
    this.#attempt = attempt;
    this.#session = session;
    this.#preview = preview;
    this.#cluster = cluster;
    if (!preview && !cluster) this.#sharing = SweepSharing.open(flow, attempt, session);
  }

  get session(): Session {
    return this.#session;
  }

  get facts(): Facts {
    return { sources: [...this.#columns.values()], pivots: [...this.#pivots.values()] };
  }

  get sources(): readonly { location: SourceLocation; source: OpenSource }[] {
    return [...this.#sources.values()];
  }

  /** Without outputs, every operator counts. */
  compileKnown(outputs?: readonly string[], dialect = this.#cluster?.dialect ?? duckdb): Compilation {
    const { graph, resolution } = this.#flow;
    const { referenceTime } = this.#attempt.launch;
    const { lookupFrom } = resolution;
    return compile({
      graph,
      lookupFrom,
      facts: this.facts,
      outputs,
      preview: this.#preview !== undefined,
      dialect,
      referenceTime,
      sweep: dialect === duckdb ? this.#sharing?.sweep : undefined,
    });
  }

  /** Finds out what one need asks for. False when the facts changed on the way, and it must be asked again. */
  async learn(need: Compilation["needs"][number]): Promise<boolean> {
    if (need.kind === "source") {
      await this.#describe(need.node);
      return true;
    }
    let values: (string | null)[] = [];
    const take = async ({ sql }: Result): Promise<void> => {
      values = (await this.#session.rows(sql)).map(([value]) => value ?? null);
    };
    if (!(await this.#tryProgram(need.program, { take }))) return false;
    this.#pivots.set(need.node, { node: need.node, values });
    return true;
  }

  async compile(outputs: readonly string[]): Promise<Program> {
    for (;;) {
      this.#attempt.signal.throwIfAborted();
      const { program, needs, problems } = this.compileKnown(outputs);
      // A type that was guessed from the first rows must not refuse a flow that is right about the whole file.
      const exact = this.#preview?.sample === undefined;
      if (exact && problems.some(isError) && (await this.#reconsider([...this.#sources.keys()]))) continue;
      refuseErrors(problems);
      if (program) {
        await this.#cluster?.accept(program);
        for (const problem of problems.filter((each) => !isError(each))) this.#attempt.record.warn(problem);
        return program;
      }
      if (needs.length === 0) throw new Error("The compiler gave neither a program nor a reason.");
      // A pivot's program goes stale when a guess is corrected, so only one is run for each compilation.
      const sources = needs.filter((need) => need.kind === "source");
      for (const need of sources.length > 0 ? sources : needs.slice(0, 1)) await this.learn(need);
    }
  }

  /** Compiles, unless `compiled` is given, and again whenever a guess about a source turns out wrong. */
  async run(outputs: readonly string[], consumer: Consumer, compiled?: Program): Promise<void> {
    const { record } = this.#attempt;
    for (let program = compiled ?? (await this.compile(outputs)); ; program = await this.compile(outputs)) {
      record.compiled(program);
      if (await record.timed("compute", () => this.#tryProgram(program, consumer))) return;
      await consumer.restart?.();
    }
  }

  /** Says which of a program's sources the columnar cache would serve. */
  async reportCached(program: Program): Promise<void> {
    for (const read of programsIn(program).flatMap(({ reads }) => reads)) {
      const opened = this.#sources.get(read.node)!;
      const found = (await opened.source.countCached?.(read)) ?? 0;
      reportCacheUse(this.#attempt.record, opened, { found, added: 0 });
    }
  }

  /** Copies what a program reads of files into the columnar cache, and runs nothing. */
  async warm(program: Program): Promise<void> {
    const reads = program.reads.filter(({ node }) => "countCached" in this.#sources.get(node)!.source);
    await this.#tryProgram({ ...program, reads, statements: [] }, { take: async () => {} });
  }

  async verifyUnchanged(): Promise<void> {
    for (const [node, { location, source }] of this.#sources)
      if (!this.#hearsay.has(node)) await atPlace(location.at, () => source.verifyUnchanged());
  }

  async #describe(node: string): Promise<void> {
    const location = this.#sources.get(node)?.location ?? this.#flow.locate(node);
    await atPlace(location.at, async () => {
      let source = this.#sources.get(node)?.source;
      if (!source) {
        const connector = await this.#attempt.assets.connector(location);
        source = await connector.open(location, this.#session, this.#cluster?.executors);
        this.#sources.set(node, { location, source });
        this.#attempt.record.inputs.set(node, inputRecord({ location, source }));
        const columns = await this.#sharing?.meet(node, source);
        if (columns) {
          this.#columns.set(node, { node, columns });
          this.#hearsay.add(node);
          return;
        }
      }
      this.#hearsay.delete(node);
      this.#columns.set(node, { node, columns: await source.describe(this.#preview?.sample) });
    });
  }

  /** Opens those of these sources that are known only from another run. False if one is not as that run said. */
  async #confirm(nodes: readonly string[]): Promise<boolean> {
    const unopened = nodes.filter((node) => this.#hearsay.has(node));
    const described = (): string => JSON.stringify(unopened.map((node) => this.#columns.get(node)));
    const before = described();
    for (const node of unopened) await this.#describe(node);
    if (described() === before) return true;
    this.#pivots.clear();
    return false;
  }

  /** False when the flow must be compiled again: a guess about a source was wrong, or the run is now on its own. */
  async #tryProgram(program: Program, consumer: Consumer): Promise<boolean> {
    const sharing = this.#sharing;
    if (!sharing || program.common.length === 0) return this.#tryStatements(program, consumer);
    try {
      for (const work of program.common) {
        const result = await sharing.provide(work, this.facts, (...run) => this.#tryStatements(...run));
        if (result === "alone") this.#sharing = undefined;
        if (result !== "ready") return false;
      }
      return await this.#tryStatements(program, consumer);
    } catch {
      this.#attempt.signal.throwIfAborted();
      // So a run fails only as it would have without the others.
      this.#sharing = undefined;
      return false;
    }
  }

  async #tryStatements(program: Program, consumer: Consumer): Promise<boolean> {
    if (!(await this.#confirm(program.reads.map(({ node }) => node)))) return false;
    let done = 0;
    let fraction = 0;
    let at = {};
    const reporting = setInterval(() => {
      fraction = Math.max(
        fraction,
        (done + ((this.#cluster ?? this.#session).progress() ?? 0)) / program.statements.length,
      );
      this.#attempt.record.progress("compute", fraction);
    }, PROGRESS_EVERY_MS);
    try {
      for (const read of program.reads) {
        const { location, source } = this.#sources.get(read.node)!;
        at = location.at;
        const { columns } = this.#columns.get(read.node)!;
        for (const names of renamedIn(columns)) {
          if (names.some(({ name }) => read.columns.some((used) => used.name === name)))
            this.#attempt.record.warn({ ...renamedWarning(names), at });
        }
        const sample = this.#preview?.narrowedSample?.(columns.length) ?? this.#preview?.sample;
        const attached = await source.attach(read, sample);
        if (attached.sampled) this.sampled = true;
        await this.#cluster?.load(read, attached);
        if (attached.cache) reportCacheUse(this.#attempt.record, { location, source }, attached.cache);
      }
      for (const compiled of program.statements) {
        this.#attempt.signal.throwIfAborted();
        at = compiled.at;
        const statement = await this.#forSession(compiled, consumer);
        if (statement?.kind === "share") {
          const table = duckdb.quoteName(statement.table);
          await this.#session.run(`CREATE OR REPLACE TEMP TABLE ${table} AS ${statement.sql}`);
        } else if (statement?.kind === "check") await this.#check(statement);
        else if (statement) await consumer.take(statement);
        done++;
      }
      return true;
    } catch (error) {
      this.#attempt.signal.throwIfAborted();
      if (
        await this.#reconsider(
          program.reads.map(({ node }) => node),
          error,
        )
      )
        return false;
      const message = messageOf(error);
      const explained = program.explainFailure(message);
      const problems = explained ? [explained] : (problemsOf(error) ?? [{ code: "engine_failed", message }]);
      throw new ProblemError(problems.map((problem) => placed(problem, at)));
    } finally {
      clearInterval(reporting);
    }
  }

  /** What is left of a statement for the session to run, once the cluster has done its share. */
  async #forSession(statement: Statement, consumer: Consumer): Promise<Statement | undefined> {
    const cluster = this.#cluster;
    if (!cluster) return statement;
    if (statement.kind === "output" && (await consumer.takeOnCluster?.(statement, cluster))) return undefined;
    return cluster.compute(statement);
  }

  async #check({ sql, severity, at }: Extract<Statement, { kind: "check" }>): Promise<void> {
    const [row] = await this.#session.rows(sql);
    if (!row) return;
    const problem = { code: "check_failed", message: row[0] ?? "A check failed.", at };
    if (severity === "error") fail(problem);
    this.#attempt.record.warn(problem);
  }

  async #reconsider(nodes: readonly string[], error?: unknown): Promise<boolean> {
    if (++this.#guesses > MAX_GUESSES) return false;
    let corrected = !(await this.#confirm(nodes));
    for (const node of nodes) {
      const { location, source } = this.#sources.get(node)!;
      if (!(await atPlace(location.at, () => source.reconsider(error)))) continue;
      await this.#describe(node);
      this.#pivots.clear();
      corrected = true;
    }
    return corrected;
  }
}

export function locationText({ sql, schema, entity }: SourceLocation): string {
  const query = sql?.map((part) => {
    if (part.kind === "code") return part.text;
    if (part.kind === "identifier") return duckdb.quoteName(part.text);
    return duckdb.quoteText(part.kind === "value" ? (part.value.text ?? "") : part.text);
  });
  return query?.join("") ?? [schema, entity?.text].filter(Boolean).join("/");
}

function inputRecord({ location, source }: { location: SourceLocation; source: OpenSource }): InputRecord {
  return {
    operator: location.operator,
    asset: location.asset.name,
    location: locationText(location),
    matched: source.entries.length,
    entities: source.entries
      .slice(0, LISTED_ENTITIES)
      .map(({ name, bytes, modified }) => ({ name, bytes, modified })),
  };
}
