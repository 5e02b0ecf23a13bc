"use client";

import type { TaskDocument } from "@sluice/documents";
import { ListChecks, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { DocumentList } from "@/features/documents/document-list";
import { LastRun } from "@/features/runs/last-run";
import { RunButton } from "@/features/runs/run-button";
import { useMembership } from "@/lib/workspace";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { PageBody, PageHeader } from "@/ui/page";
import { EmptyState } from "@/ui/states";
import { NewTaskDialog } from "./new-task-dialog";
import { summaryOf, TASK_TYPES } from "./task-types";

function typeCell(task: TaskDocument): ReactNode {
  const { label, icon } = TASK_TYPES[task.type];
  return (
    <div className="flex items-center gap-2">
      <Badge icon={icon}>{label}</Badge>
      <span className="max-w-56 truncate text-muted">{summaryOf(task)}</span>
    </div>
  );
}

export function TasksPage(): ReactNode {
  const canEdit = useMembership().can("editor");
  const [creating, setCreating] = useState(false);
  const create = { icon: Plus, onClick: () => setCreating(true) };
  return (
    <>
      <PageHeader
        title="Tasks"
        actions={
          canEdit && (
            <Button variant="primary" {...create}>
              New task
            </Button>
          )
        }
      />
      <PageBody>
        <DocumentList
          kind="task"
          columns={{ Type: typeCell, "Last run": (task) => <LastRun target={task.name} /> }}
          actions={(task) => <RunButton target={task.name} inRow />}
          empty={
            <EmptyState
              icon={ListChecks}
              title="No tasks yet"
              action={canEdit && <Button {...create}>Create a task</Button>}
            >
              A task is ready to run as it is: a flow with its values, a copy, a SQL script, an HTTP call or
              an email.
            </EmptyState>
          }
        />
      </PageBody>
      {creating && <NewTaskDialog onClose={() => setCreating(false)} />}
    </>
  );
}
