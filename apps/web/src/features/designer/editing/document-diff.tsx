import type { Document } from "@sluice/documents";
import { structuredPatch } from "diff";
import { type ReactNode, useMemo } from "react";
import { cn } from "@/ui/cn";
import { documentYaml } from "./document-yaml";

interface DocumentDiffProps {
  before: Document | undefined;
  after: Document;
  labels: readonly [before: string, after: string];
}

function Line({ line }: { line: string }): ReactNode {
  const sign = line.charAt(0);
  const Tag = sign === "+" ? "ins" : sign === "-" ? "del" : "div";
  return (
    <Tag
      className={cn(
        "flex px-3 no-underline",
        sign === "+" && "bg-success-soft",
        sign === "-" && "bg-danger-soft",
      )}
    >
      <span className="w-4 shrink-0 text-muted select-none">{sign}</span>
      <span className="whitespace-pre-wrap wrap-anywhere">{line.slice(1)}</span>
    </Tag>
  );
}

/** The lines of YAML in which two versions differ, with a few around them. */
export function DocumentDiff({ before, after, labels }: DocumentDiffProps): ReactNode {
  const { hunks } = useMemo(
    () => structuredPatch("", "", before ? documentYaml(before) : "", documentYaml(after)),
    [before, after],
  );
  return (
    <section aria-label="Differences" className="overflow-hidden rounded-lg border bg-surface">
      <div className="flex gap-4 border-b bg-canvas px-3 py-1.5 text-xs font-medium">
        <span className="text-danger">− {labels[0]}</span>
        <span className="text-success">+ {labels[1]}</span>
      </div>
      {hunks.length === 0 && <p className="px-3 py-6 text-center text-muted">The two are the same.</p>}
      {hunks.map((hunk) => (
        <div key={hunk.newStart} className="border-dashed py-1.5 font-mono text-xs/5 not-last:border-b">
          {hunk.lines.map((line, index) => (
            <Line key={index} line={line} />
          ))}
        </div>
      ))}
    </section>
  );
}
