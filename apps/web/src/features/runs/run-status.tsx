import type { RunSummary } from "@sluice/api";
import type { RunStatus } from "@sluice/api/shared";
import {
  Ban,
  CircleCheck,
  CircleDashed,
  CircleStop,
  CircleX,
  LoaderCircle,
  type LucideIcon,
  SkipForward,
} from "lucide-react";
import type { ReactNode } from "react";
import { formatDuration } from "@/lib/format";
import { useNow } from "@/lib/use-now";
import { Badge, type Tone } from "@/ui/badge";

export const STATUS_LOOKS: Record<RunStatus, { label: string; tone: Tone; icon: LucideIcon }> = {
  queued: { label: "Queued", tone: "neutral", icon: CircleDashed },
  running: { label: "Running", tone: "accent", icon: LoaderCircle },
  waiting: { label: "In progress", tone: "accent", icon: LoaderCircle },
  succeeded: { label: "Succeeded", tone: "success", icon: CircleCheck },
  failed: { label: "Failed", tone: "danger", icon: CircleX },
  refused: { label: "Refused", tone: "danger", icon: Ban },
  cancelled: { label: "Cancelled", tone: "warning", icon: CircleStop },
  skipped: { label: "Skipped", tone: "neutral", icon: SkipForward },
};

export function RunStatusBadge({ status }: { status: RunStatus }): ReactNode {
  const { label, tone, icon } = STATUS_LOOKS[status];
  return (
    <Badge tone={tone} icon={icon} className={icon === LoaderCircle ? "[&>svg]:animate-spin" : undefined}>
      {label}
    </Badge>
  );
}

function Elapsed({ since }: { since: string }): ReactNode {
  return formatDuration(useNow(1000) - Date.parse(since));
}

export function RunDuration({ run: { startedAt, finishedAt } }: { run: RunSummary }): ReactNode {
  if (!startedAt) return "–";
  return finishedAt ? (
    formatDuration(Date.parse(finishedAt) - Date.parse(startedAt))
  ) : (
    <Elapsed since={startedAt} />
  );
}

export function shortId(id: string): string {
  return id.slice(0, 8);
}

export function startedByText({ trigger, schedule, startedBy }: RunSummary): string {
  if (trigger === "manual") return startedBy ?? "–";
  return `${trigger === "backfill" ? "Backfill" : "Schedule"} ${schedule ?? ""}`;
}

/** A run that another started is known by its step, its combination or its tick. */
export function runLabel({ step, target, kind }: RunSummary): string {
  if (kind === "sweep" || kind === "backfill") return `${target} (${kind})`;
  return step ?? target;
}
