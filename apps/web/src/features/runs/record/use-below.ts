import type { ApiOutputs } from "@sluice/api";
import { isActive } from "@sluice/api/shared";
import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useTRPC, useTRPCClient } from "@/lib/api";
import type { RunRecord } from "./use-run";

export type Below = ApiOutputs["runs"]["below"];

export function startsRuns({ kind }: Pick<RunRecord, "kind">): boolean {
  return kind !== "flow" && kind !== "task";
}

/** The values and inputs of the runs that this one started. It is read again while the run is at work. */
export function useBelow(run: RunRecord): UseQueryResult<Below, unknown> {
  const client = useTRPCClient();
  return useQuery({
    queryKey: [...useTRPC().runs.below.queryKey({ id: run.id }), run.status],
    queryFn: async () =>
      startsRuns(run) ? client.runs.below.query({ id: run.id }) : { items: [], more: false },
    placeholderData: keepPreviousData,
    refetchInterval: isActive(run.status) && 3000,
  });
}
