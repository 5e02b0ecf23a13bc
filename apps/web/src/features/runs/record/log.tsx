import type { LogLine } from "@sluice/api";
import { type ReactNode, useEffect, useRef } from "react";
import { formatNumber } from "@/lib/format";
import { cn } from "@/ui/cn";

const LINES_SHOWN = 2000;
const COLOURS = { info: "", warning: "text-warning", error: "text-danger" };
const clock = new Intl.DateTimeFormat("en-GB", {
  hour: "2-digit",
  minute: "2-digit",
  second: "2-digit",
  fractionalSecondDigits: 3,
});

/** It follows new lines, unless the reader has scrolled up. */
export function Log({ lines }: { lines: readonly LogLine[] }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useEffect(() => {
    if (following.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [lines.length]);
  return (
    <div
      ref={box}
      role="log"
      aria-label="Log"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) =>
        (following.current = scrollTop + clientHeight >= scrollHeight - 8)
      }
      className="max-h-96 overflow-y-auto bg-canvas px-3 py-2 font-mono text-xs/5 -outline-offset-2"
    >
      {lines.length === 0 && <p className="font-sans text-muted">Nothing has been logged.</p>}
      {lines.length > LINES_SHOWN && (
        <p className="font-sans text-muted">
          {formatNumber(lines.length - LINES_SHOWN)} earlier lines are left out.
        </p>
      )}
      {lines.slice(-LINES_SHOWN).map(({ id, time, level, message }) => (
        <p key={id} className="flex gap-3">
          <time dateTime={time} className="shrink-0 text-muted">
            {clock.format(new Date(time))}
          </time>
          <span className={cn("wrap-anywhere whitespace-pre-wrap", COLOURS[level])}>
            {level !== "info" && `${level}: `}
            {message}
          </span>
        </p>
      ))}
    </div>
  );
}
