"use client";

import type { FlowDocument } from "@sluice/documents";
import { Plus, Upload, Workflow } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ImportDialog } from "@/features/designer/transfer/import-dialog";
import { DocumentList } from "@/features/documents/document-list";
import { NewDocumentDialog } from "@/features/documents/new-document-dialog";
import { LoadSampleButton } from "@/features/home/load-sample-button";
import { RunButton } from "@/features/runs/run-button";
import { cronInWords } from "@/features/schedules/rhythm";
import { useMembership, useWorkspace } from "@/lib/workspace";
import { Button } from "@/ui/button";
import { PageBody, PageHeader } from "@/ui/page";
import { EmptyState } from "@/ui/states";

export function FlowsPage(): ReactNode {
  const canEdit = useMembership().can("editor");
  const [dialog, setDialog] = useState<"new" | "import">();
  const schedules = useWorkspace().documents.filter((each) => each.kind === "schedule");
  const scheduleOf = ({ name }: FlowDocument): ReactNode => (
    <span className="text-muted">
      {schedules.flatMap(({ run, cron }) => (run === name ? cronInWords(cron) : [])).join("; ") || "–"}
    </span>
  );
  const close = (): void => setDialog(undefined);
  return (
    <>
      <PageHeader
        title="Flows"
        actions={
          canEdit && (
            <>
              <Button icon={Upload} onClick={() => setDialog("import")}>
                Import
              </Button>
              <Button variant="primary" icon={Plus} onClick={() => setDialog("new")}>
                New flow
              </Button>
            </>
          )
        }
      />
      <PageBody>
        <DocumentList
          kind="flow"
          columns={{
            Operators: (flow) => <span className="tabular-nums">{flow.operators.length}</span>,
            Schedule: scheduleOf,
          }}
          actions={(flow) => <RunButton target={flow.name} inRow />}
          empty={
            <EmptyState
              icon={Workflow}
              title="No flows yet"
              action={
                <>
                  {canEdit && (
                    <Button icon={Plus} onClick={() => setDialog("new")}>
                      Create a flow
                    </Button>
                  )}
                  <LoadSampleButton />
                </>
              }
            >
              A flow reads data, reshapes it and writes the result. Build it once, then run it with other
              values.
            </EmptyState>
          }
        />
      </PageBody>
      {dialog === "new" && (
        <NewDocumentDialog
          title="New flow"
          example="monthly_sales"
          create={(common) => ({ kind: "flow", ...common, operators: [] })}
          onClose={close}
        />
      )}
      {dialog === "import" && <ImportDialog title="Import a flow" onClose={close} />}
    </>
  );
}
