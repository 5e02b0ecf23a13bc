import type { ApiOutputs, LogLine } from "@sluice/api";
import { isActive } from "@sluice/api/shared";
import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { useTRPC, useTRPCClient } from "@/lib/api";
import { errorCode } from "@/lib/errors";

export type RunRecord = ApiOutputs["runs"]["get"];
type Watched = ApiOutputs["runs"]["watch"];

const PAUSE_MS = { changed: 100, unreachable: 2000 };

/** A run's record and log, kept live by a long poll for as long as the run is at work. */
export function useRun(id: string): {
  query: UseQueryResult<RunRecord, unknown>;
  run?: RunRecord;
  logs: readonly LogLine[];
} {
  const client = useTRPCClient();
  const query = useQuery(useTRPC().runs.get.queryOptions({ id }));
  const [watched, setWatched] = useState<Watched>();
  const record = query.data;
  const active = record && isActive(record.status);
  const onStatus = useEffectEvent(
    (status: string) => record && status !== record.status && void query.refetch(),
  );

  useEffect(() => {
    if (active === undefined) return;
    const stop = new AbortController();
    async function watch(): Promise<void> {
      let seen: Watched | undefined;
      while (!stop.signal.aborted) {
        let pause = PAUSE_MS.changed;
        try {
          const { run, logs } = await client.runs.watch.query(
            { id, version: seen?.run.version, afterLog: seen?.logs.at(-1)?.id },
            { signal: stop.signal },
          );
          setWatched((seen = { run, logs: [...(seen?.logs ?? []), ...logs] }));
          onStatus(run.status);
          if (!isActive(run.status) && logs.length === 0) return;
        } catch (error) {
          if (["NOT_FOUND", "UNAUTHORIZED", "FORBIDDEN"].includes(errorCode(error) ?? "")) return;
          pause = PAUSE_MS.unreachable;
        }
        await new Promise((resume) => setTimeout(resume, pause));
      }
    }
    void watch();
    return () => stop.abort();
  }, [client, id, active]);

  // The status comes with the record, so that a run never shows as finished without its outputs.
  const isNewer =
    record && watched && watched.run.version > record.version && watched.run.status === record.status;
  return { query, run: isNewer ? { ...record, ...watched.run } : record, logs: watched?.logs ?? [] };
}
