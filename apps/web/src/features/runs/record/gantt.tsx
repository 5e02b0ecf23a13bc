import type { ReactNode } from "react";
import type { Tone } from "@/ui/badge";
import { formatDuration } from "@/lib/format";
import { cn } from "@/ui/cn";

const FILLS: Record<Tone, string> = {
  neutral: "bg-control",
  accent: "bg-accent",
  success: "bg-success",
  warning: "bg-warning",
  danger: "bg-danger",
};

export interface Bar {
  readonly id: string;
  readonly label: string;
  /** In milliseconds. */
  readonly start: number;
  readonly end: number;
  readonly tone: Tone;
  /** What the colour means, in words. */
  readonly status?: string;
}

interface GanttProps {
  bars: readonly Bar[];
  selected?: string;
  onSelect?: (id: string | undefined) => void;
}

export function Gantt({ bars, selected, onSelect }: GanttProps): ReactNode {
  const from = Math.min(...bars.map(({ start }) => start));
  const span = Math.max(1, ...bars.map(({ end }) => end - from));
  const percent = (ms: number): string => `${(100 * ms) / span}%`;
  const Row = onSelect ? "button" : "div";
  return (
    <ul aria-label="Timeline" tabIndex={0} className="max-h-72 overflow-y-auto py-1.5 -outline-offset-2">
      {bars.map(({ id, label, start, end, tone, status }) => (
        <li key={id}>
          <Row
            {...(onSelect && {
              type: "button",
              "aria-pressed": id === selected,
              onClick: () => onSelect(id === selected ? undefined : id),
            })}
            className={cn(
              "flex h-6 w-full items-center gap-3 px-3 text-left text-xs -outline-offset-2 aria-pressed:bg-accent-soft",
              onSelect && "hover:bg-canvas",
            )}
          >
            <span className="w-44 truncate" title={label}>
              {label}
            </span>
            <span className="relative mr-1 h-2 flex-1">
              <span
                className={cn("absolute inset-y-0 min-w-1 rounded-xs", FILLS[tone])}
                style={{ left: percent(start - from), width: percent(end - start) }}
              />
            </span>
            {status && <span className="w-20 text-muted">{status}</span>}
            <span className="w-18 text-right text-muted tabular-nums">{formatDuration(end - start)}</span>
          </Row>
        </li>
      ))}
    </ul>
  );
}
