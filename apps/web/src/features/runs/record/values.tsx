import { usedValues } from "@sluice/documents";
import type { ReactNode } from "react";
import { ExplanationTable } from "@/features/parameters/explanation-table";
import { plural } from "@/lib/format";
import { Notice } from "@/ui/notice";
import { EmptyState, Loaded } from "@/ui/states";
import { type Below, useBelow } from "./use-below";
import type { RunRecord } from "./use-run";

export function PartialNotice({ below: { items, more } }: { below: Below }): ReactNode {
  return (
    more && (
      <Notice>
        Only the first {plural(items.length, "run")} are covered here. Open another to see its own.
      </Notice>
    )
  );
}

/** The values that a run had and why. For a plan, a sweep or a backfill, those that its runs really used. */
export function Values({ run }: { run: RunRecord }): ReactNode {
  return (
    <Loaded query={useBelow(run)}>
      {(below) => {
        const values = usedValues(run.explanation?.parameters ?? [], below.items);
        if (values.length === 0)
          return (
            <EmptyState
              title={run.explanation ? "This run has no parameters" : "This run has not read its values"}
            />
          );
        return (
          <>
            <PartialNotice below={below} />
            <ExplanationTable values={values} whole={run.kind === "plan" ? "Plan" : "Every run"} />
          </>
        );
      }}
    </Loaded>
  );
}
