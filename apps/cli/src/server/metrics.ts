import { countActiveRuns, type Db } from "@sluice/db";

const BUCKETS = [0.01, 0.05, 0.2, 1, 5, Infinity];

function family(
  name: string,
  type: string,
  help: string,
  samples: readonly (readonly [string, number])[],
): string[] {
  return [
    `# HELP ${name} ${help}`,
    `# TYPE ${name} ${type}`,
    ...samples.map(([suffix, value]) => `${name}${suffix} ${value}`),
  ];
}

/** Figures in Prometheus' text format. They name no workspace, since anyone can read them. */
export class Metrics {
  readonly #byStatus = new Map<number, number>();
  readonly #within = BUCKETS.map((bound) => ({ bound, count: 0 }));
  #seconds = 0;

  countRequest(status: number, seconds: number): void {
    this.#byStatus.set(status, (this.#byStatus.get(status) ?? 0) + 1);
    for (const bucket of this.#within) if (seconds <= bucket.bound) bucket.count++;
    this.#seconds += seconds;
  }

  async text(db: Db, worker: { readonly busy: number; readonly slots: number }): Promise<string> {
    const active = Object.entries(await countActiveRuns(db));
    const requests = [...this.#byStatus];
    const durations = this.#within.map(
      ({ bound, count }) => [`_bucket{le="${bound === Infinity ? "+Inf" : bound}"}`, count] as const,
    );
    return [
      ...family(
        "sluice_runs",
        "gauge",
        "Runs that have not ended, on all workers.",
        active.map(([status, count]) => [`{status="${status}"}`, count]),
      ),
      ...family("sluice_slots", "gauge", "How many runs this process takes at a time.", [["", worker.slots]]),
      ...family("sluice_slots_busy", "gauge", "Runs that this process has in hand.", [["", worker.busy]]),
      ...family(
        "sluice_http_requests_total",
        "counter",
        "Requests answered.",
        requests.map(([status, count]) => [`{status="${status}"}`, count]),
      ),
      ...family("sluice_http_request_seconds", "histogram", "Time taken to answer, long polls included.", [
        ...durations,
        ["_sum", this.#seconds],
        ["_count", this.#within.at(-1)!.count],
      ]),
      ...family("process_resident_memory_bytes", "gauge", "Memory of this process, without its children.", [
        ["", process.memoryUsage.rss()],
      ]),
      "",
    ].join("\n");
  }
}
