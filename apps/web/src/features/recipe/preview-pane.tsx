"use client";

import type { Table } from "@sluice/compiler";
import type { Problem } from "@sluice/language";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import type { Preview } from "@/features/flow/use-preview";
import { problemsIn } from "@/lib/errors";
import { formatNumber, plural } from "@/lib/format";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { ProblemList } from "@/ui/problem-list";
import { Loading } from "@/ui/states";

const MOST_CELLS = 50_000;

/** Enough rows for a telling histogram, and fewer of a wide table so that it arrives as quickly. In steps, so that one more column asks nothing anew. */
export function rowsToShow(columns = 0): number {
  return [1000, 500, 200].find((rows) => rows * columns <= MOST_CELLS) ?? 100;
}

function extentOf({ rows, columns, more, sampled }: Table): string {
  const count = more
    ? `First ${formatNumber(rows.length)} rows`
    : sampled || rows.length < 2
      ? plural(rows.length, "row")
      : `All ${formatNumber(rows.length)} rows`;
  return `${count} · ${plural(columns.length, "column")}`;
}

interface PreviewPaneProps {
  preview: Preview;
  /** Leaves out places that would mean nothing here. */
  tidy?: (problem: Problem) => Problem;
  /** At the end of the status line. */
  aside?: ReactNode;
  children: (table: Table) => ReactNode;
}

/** A preview in whichever state it is, over a line that says how much of the data it stands for. */
export function PreviewPane({
  preview: { table, error, blockedBy, loading, retry },
  tidy = (problem) => problem,
  aside,
  children,
}: PreviewPaneProps): ReactNode {
  const problems = blockedBy ? [blockedBy] : error ? problemsIn(error) : [];
  return (
    <section aria-label="Preview" aria-busy={loading} className="flex min-h-0 min-w-0 flex-1 flex-col">
      {table ? (
        children(table)
      ) : problems.length > 0 ? (
        <div role="alert" className="flex min-h-0 flex-1 flex-col items-center gap-3 overflow-y-auto p-8">
          <p className="font-medium">There is nothing to show yet</p>
          <ProblemList problems={problems.map(tidy)} className="w-full max-w-xl" />
          {!blockedBy && <Button onClick={retry}>Try again</Button>}
        </div>
      ) : (
        <Loading label="Reading the data…" className="flex-1" />
      )}
      <div className="flex h-9 shrink-0 items-center gap-2 border-t bg-canvas px-3 text-xs text-muted">
        <p role="status" aria-label="Extent of the preview" className="flex min-w-0 items-center gap-2">
          {table && <span className="whitespace-nowrap text-fg">{extentOf(table)}</span>}
          {table?.sampled && <Badge tone="warning">Sample</Badge>}
          {table && (table.sampled || table.more) && (
            <span className="truncate">
              {table.sampled
                ? "Only the start of the data. A run reads all of it."
                : "The bars describe these rows."}
            </span>
          )}
        </p>
        {loading && table && <LoaderCircle className="size-3.5 animate-spin" />}
        <div className="ml-auto shrink-0">{aside}</div>
      </div>
    </section>
  );
}
