"use client";

import { Network, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { DocumentList } from "@/features/documents/document-list";
import { NewDocumentDialog } from "@/features/documents/new-document-dialog";
import { LastRun } from "@/features/runs/last-run";
import { RunButton } from "@/features/runs/run-button";
import { useMembership } from "@/lib/workspace";
import { Button } from "@/ui/button";
import { PageBody, PageHeader } from "@/ui/page";
import { EmptyState } from "@/ui/states";

export function PlansPage(): ReactNode {
  const canEdit = useMembership().can("editor");
  const [creating, setCreating] = useState(false);
  const create = { icon: Plus, onClick: () => setCreating(true) };
  return (
    <>
      <PageHeader
        title="Plans"
        actions={
          canEdit && (
            <Button variant="primary" {...create}>
              New plan
            </Button>
          )
        }
      />
      <PageBody>
        <DocumentList
          kind="plan"
          columns={{
            Steps: (plan) => <span className="tabular-nums">{plan.steps.length}</span>,
            "Last run": (plan) => <LastRun target={plan.name} />,
          }}
          actions={(plan) => <RunButton target={plan.name} inRow />}
          empty={
            <EmptyState
              icon={Network}
              title="No plans yet"
              action={canEdit && <Button {...create}>Create a plan</Button>}
            >
              A plan runs flows and tasks in order, gives each its own values, and says what happens when one
              fails.
            </EmptyState>
          }
        />
      </PageBody>
      {creating && (
        <NewDocumentDialog
          title="New plan"
          example="nightly"
          create={(common) => ({ kind: "plan", ...common, steps: [] })}
          onClose={() => setCreating(false)}
        />
      )}
    </>
  );
}
