"use client";

import type { ReactNode } from "react";
import { formatTime } from "@/lib/format";
import { useNow } from "@/lib/use-now";
import { Badge } from "@/ui/badge";

export function Expiry({ time }: { time: string | null }): ReactNode {
  const now = useNow(15_000);
  if (time === null) return "Never";
  return Date.parse(time) <= now ? (
    <Badge tone="warning">Expired</Badge>
  ) : (
    <time dateTime={time}>{formatTime(time)}</time>
  );
}
