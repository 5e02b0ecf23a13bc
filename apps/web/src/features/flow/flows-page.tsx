"use client";

import { Workflow } from "lucide-react";
import type { ReactNode } from "react";
import { DocumentList } from "@/features/documents/document-list";
import { LoadSampleButton } from "@/features/home/load-sample-button";
import { RunButton } from "@/features/runs/run-button";
import { PageBody, PageHeader } from "@/ui/page";
import { EmptyState } from "@/ui/states";

export function FlowsPage(): ReactNode {
  return (
    <>
      <PageHeader title="Flows" />
      <PageBody>
        <DocumentList
          kind="flow"
          columns={{ Operators: (flow) => <span className="tabular-nums">{flow.operators.length}</span> }}
          actions={(flow) => <RunButton target={flow.name} inRow />}
          empty={
            <EmptyState icon={Workflow} title="No flows yet" action={<LoadSampleButton />}>
              A flow reads data, reshapes it and writes the result. Build it once, then run it with other
              values.
            </EmptyState>
          }
        />
      </PageBody>
    </>
  );
}
