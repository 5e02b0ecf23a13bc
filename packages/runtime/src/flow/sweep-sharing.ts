import type { CommonWork, Facts, Program, SourceColumn, Sweep, Variation } from "@sluice/compiler";
import { type OpenSource, type Session, SweepShelf } from "@sluice/connectors";
import { locateSource } from "@sluice/documents";
import { formatProblem } from "@sluice/language";
import type { Attempt } from "../attempt";
import { toProblems } from "../failure";
import type { ComputedFlow, Consumer } from "./computation";
import { type VariationOf, variationsOf } from "./sweep-variation";

interface Source {
  readonly source: OpenSource;
  readonly fingerprint: string;
  readonly bytes: number;
}

/** What one run's computation takes from the other runs of its sweep, and leaves for them. */
export class SweepSharing {
  readonly #flow: ComputedFlow;
  readonly #attempt: Attempt;
  readonly #shelf: SweepShelf;
  readonly #sources = new Map<string, Source>();
  #variationOf?: VariationOf;

  static open(flow: ComputedFlow, attempt: Attempt, session: Session): SweepSharing | undefined {
    const { swept, sweeps } = attempt.launch;
    const shelf = swept && SweepShelf.open(session, sweeps?.at(-1)?.sweep ?? "");
    return shelf && new SweepSharing(flow, attempt, shelf);
  }

  private constructor(flow: ComputedFlow, attempt: Attempt, shelf: SweepShelf) {
    this.#flow = flow;
    this.#attempt = attempt;
    this.#shelf = shelf;
  }

  /** For the compiler. Nothing until the sources have turned out large enough. */
  get sweep(): Sweep | undefined {
    const variationOf = this.#variationOf;
    if (!variationOf) return undefined;
    const { leastBytes, mostBytes } = this.#shelf;
    const sourceOf: Sweep["sourceOf"] = (node) => {
      const found = this.#sources.get(node);
      return found && { bytes: found.bytes, variation: this.#variationOfSource(node, variationOf) };
    };
    return { names: this.#attempt.launch.swept ?? [], leastBytes, mostBytes, variationOf, sourceOf };
  }

  /** Takes note of a source that has been listed, and gives its columns if another run has found them. */
  async meet(node: string, source: OpenSource): Promise<readonly SourceColumn[] | undefined> {
    const fingerprint = source.fingerprint?.();
    if (fingerprint === undefined) return undefined;
    const bytes = source.entries.reduce((sum, entry) => sum + (entry.bytes ?? 0), 0);
    this.#sources.set(node, { source, fingerprint, bytes });
    const total = [...this.#sources.values()].reduce((sum, each) => sum + each.bytes, 0);
    if (total < this.#shelf.leastBytes) return undefined;
    this.#variationOf ??= await variationsOf(this.#attempt, this.#flow.resolution);
    return this.#shelf.columnsOf(fingerprint);
  }

  /** Creates the views of common work. `run` gives false if the facts changed, and then the flow is compiled again. */
  async provide(
    { program, views }: CommonWork,
    facts: Facts,
    run: (program: Program, consumer: Consumer) => Promise<boolean>,
  ): Promise<"ready" | "again" | "alone"> {
    const { record, signal } = this.#attempt;
    const sources = program.reads.map((read) => ({ read, ...this.#sources.get(read.node)! }));
    const recipe = [sources.map(({ read, fingerprint }) => [read, fingerprint]), program.statements];
    const operators = program.statements.flatMap(({ kind, at }) => (kind === "output" ? at.operator : []));
    const what = `The rows of ${[...new Set(operators)].join(", ")}`;
    try {
      const result = await this.#shelf.provide(recipe, views, async (write) => {
        for (const { source } of sources) await source.settle?.();
        if (!(await run(program, { take: ({ sql }) => write(sql) }))) return false;
        for (const { source, fingerprint, read } of sources) {
          await source.verifyUnchanged();
          await this.#shelf.keepColumns(
            fingerprint,
            facts.sources.find(({ node }) => node === read.node)!.columns,
          );
        }
        return true;
      });
      if (result === "unfit") return "alone";
      if (result === "again") return "again";
      record.log(
        `${what} ${result === "made" ? "were computed once for the sweep" : "come from another run of the sweep"}.`,
      );
      return "ready";
    } catch (error) {
      signal.throwIfAborted();
      // The cause may lie in rows that only other runs select.
      const cause = toProblems(error).map(formatProblem).join("\n");
      record.log(
        `${what} cannot be computed once for the sweep, so each run computes its own: ${cause}`,
        "warning",
      );
      return "alone";
    }
  }

  #variationOfSource(id: string, variationOf: VariationOf): Variation {
    const node = this.#flow.graph.nodes.find((each) => each.id === id)!;
    let variation = 0;
    locateSource(this.#attempt.launch.snapshot, node, (name) => {
      variation |= variationOf(node.frame, name);
      return this.#flow.resolution.lookupFrom(node.frame)(name);
    });
    return variation;
  }
}
