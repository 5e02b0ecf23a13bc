"use client";

import type { ReactNode } from "react";
import { formatRelative, formatTime } from "@/lib/format";
import { useNow } from "@/lib/use-now";

/** "3 minutes ago", with the exact time on hover. */
export function RelativeTime({ time }: { time: string }): ReactNode {
  const now = useNow(15_000);
  return (
    <time dateTime={time} title={formatTime(time)} className="whitespace-nowrap">
      {formatRelative(time, now)}
    </time>
  );
}
