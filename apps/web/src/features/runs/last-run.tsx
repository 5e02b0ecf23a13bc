"use client";

import type { RunSummary } from "@sluice/api";
import { isActive } from "@sluice/api/shared";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/lib/api";
import { useMembership } from "@/lib/workspace";
import { Link } from "@/ui/link";
import { RelativeTime } from "@/ui/time";
import { RunStatusBadge } from "./run-status";

/** How a run went and when, as a link to it. */
export function RunLink({ run }: { run: RunSummary | null | undefined }): ReactNode {
  const { href } = useMembership();
  if (!run) return <span className="text-muted">Never</span>;
  return (
    <Link
      href={href(`/runs/${run.id}`)}
      className="relative inline-flex min-h-6 items-center gap-2 text-muted hover:text-fg"
    >
      <RunStatusBadge status={run.status} />
      <RelativeTime time={run.queuedAt} />
    </Link>
  );
}

export function LastRun({ target }: { target: string }): ReactNode {
  // A list has one of these in each row, so only a run that is at work is asked after again.
  const { data } = useQuery(
    useTRPC().runs.list.queryOptions(
      { target, limit: 1 },
      { refetchInterval: ({ state }) => !!state.data?.items.some(({ status }) => isActive(status)) && 2000 },
    ),
  );
  return data && <RunLink run={data.items[0]} />;
}
