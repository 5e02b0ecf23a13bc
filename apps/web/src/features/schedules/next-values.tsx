"use client";

import { usedValues } from "@sluice/documents";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ExplanationTable } from "@/features/parameters/explanation-table";
import { useTRPC } from "@/lib/api";
import { Dialog } from "@/ui/dialog";
import { ProblemList } from "@/ui/problem-list";
import { Loaded } from "@/ui/states";

export function NextValues({ schedule, onClose }: { schedule: string; onClose: () => void }): ReactNode {
  const query = useQuery(
    useTRPC().inquiries.explain.queryOptions({ target: `schedule/${schedule}` }, { gcTime: 0 }),
  );
  return (
    <Dialog
      size="xl"
      title="Values at the next tick"
      description="With the parameter files and saved values as they are now."
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ parameters, problems }) => (
          <>
            <ProblemList problems={problems} />
            <ExplanationTable values={usedValues(parameters, [])} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
