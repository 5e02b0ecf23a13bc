import type { ReactNode } from "react";
import { cn } from "@/ui/cn";
import { RelativeTime } from "@/ui/time";

/** `Sat 2 Jan 2027, 02:30 CET`: in the schedule's zone, whatever the reader's. */
export function formatTick(tick: string, timeZone: string): string {
  const time = new Date(tick);
  const day = time.toLocaleDateString("en-GB", {
    timeZone,
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
  });
  const clock = time.toLocaleTimeString("en-GB", {
    timeZone,
    hour: "2-digit",
    minute: "2-digit",
    second: time.getUTCSeconds() === 0 ? undefined : "2-digit",
    timeZoneName: "short",
  });
  return `${day.replace(",", "")}, ${clock}`;
}

export function TickList({
  ticks,
  zone,
  className,
}: {
  ticks: readonly string[];
  zone: string;
  className?: string;
}): ReactNode {
  return (
    <ol aria-label="Next ticks" className={cn("divide-y", className)}>
      {ticks.map((tick) => (
        <li key={tick} className="flex flex-wrap items-baseline justify-between gap-x-3 px-3 py-2">
          <span className="tabular-nums">{formatTick(tick, zone)}</span>
          <span className="text-xs text-muted">
            <RelativeTime time={tick} />
          </span>
        </li>
      ))}
    </ol>
  );
}
