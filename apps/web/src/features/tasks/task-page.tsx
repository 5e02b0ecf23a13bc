"use client";

import { findDocument, type TaskDocument } from "@sluice/documents";
import { CirclePlay, SlidersHorizontal } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { DocumentMenu } from "@/features/designer/editing/document-menu";
import { ConflictNotice, SaveStatus, UndoRedo } from "@/features/designer/editing/editor-status";
import { useDocumentEditor } from "@/features/designer/editing/use-document-editor";
import { YamlTab } from "@/features/designer/editing/yaml-tab";
import { OpenedDocument } from "@/features/documents/opened-document";
import { ProblemBadge } from "@/features/documents/problem-badge";
import { ParametersPanel } from "@/features/parameters/panel/parameters-panel";
import { RunButton } from "@/features/runs/run-button";
import { RunList } from "@/features/runs/runs-table";
import { useSearchParam } from "@/lib/use-search-param";
import { useMembership } from "@/lib/workspace";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { PageBody, PageHeader } from "@/ui/page";
import { EmptyState } from "@/ui/states";
import { Tab, TabList, TabPanel, Tabs } from "@/ui/tabs";
import { ConfigureDialog } from "./configure-dialog";
import { ParameterFileTab } from "./parameter-file";
import { inOutOf, SavedValues } from "./saved-values";
import { TaskForm } from "./task-form";
import { taskProblems } from "./task-problems";
import { TASK_TYPES } from "./task-types";

function TaskEditor({ opened }: { opened: TaskDocument }): ReactNode {
  const { href } = useMembership();
  const editor = useDocumentEditor(opened);
  const { workspace, document: task, readOnly, change } = editor;
  const problems = useMemo(() => taskProblems(workspace, task), [workspace, task]);
  const [tab, setTab] = useSearchParam("tab", "settings");
  const [configuring, setConfiguring] = useState(false);
  const { label, icon } = TASK_TYPES[task.type];
  const flow = task.type === "flow" ? findDocument(workspace, "flow", task.flow) : undefined;

  const tabs = [
    { id: "settings", label: "Settings", content: <TaskForm editor={editor} problems={problems} /> },
    {
      id: "file",
      label: "Parameter file",
      content: <ParameterFileTab editor={editor} problems={problems} />,
    },
    {
      id: "saved",
      label: "Saved values",
      content: flow && inOutOf(flow).length > 0 && <SavedValues flow={flow} />,
    },
    {
      id: "runs",
      label: "Runs",
      content: (
        <RunList
          filter={{ target: task.name }}
          empty={<EmptyState icon={CirclePlay} title="This task has not run yet" />}
        />
      ),
    },
  ].filter(({ content }) => content);
  const current = tab === "yaml" || tabs.some(({ id }) => id === tab) ? tab : "settings";

  return (
    <>
      <PageHeader
        title={task.name}
        parents={[{ label: "Tasks", href: href("/tasks") }]}
        status={
          <>
            <Badge icon={icon}>{label}</Badge>
            <SaveStatus editor={editor} />
            <ProblemBadge problems={problems} />
          </>
        }
        actions={
          <>
            <UndoRedo editor={editor} />
            {!readOnly && (
              <Button icon={SlidersHorizontal} onClick={() => setConfiguring(true)}>
                Configure parameters
              </Button>
            )}
            <DocumentMenu editor={editor} />
            <RunButton target={task.name} before={() => editor.flush()} />
          </>
        }
      />
      <ConflictNotice editor={editor} />
      <div className="flex min-h-0 flex-1">
        <Tabs value={current} onValueChange={setTab} className="min-w-0 flex-1">
          <TabList label="Task" className="px-6">
            {tabs.map((each) => (
              <Tab key={each.id} value={each.id}>
                {each.label}
              </Tab>
            ))}
            <Tab value="yaml">YAML</Tab>
          </TabList>
          {tabs.map(({ id, content }) => (
            <TabPanel key={id} value={id} className="flex flex-col data-[state=inactive]:hidden">
              <PageBody className="max-w-5xl gap-5">{content}</PageBody>
            </TabPanel>
          ))}
          <TabPanel value="yaml" className="flex flex-col data-[state=inactive]:hidden">
            <YamlTab editor={editor} problems={problems} />
          </TabPanel>
        </Tabs>
        {(current === "settings" || current === "yaml") && (
          <aside aria-label="Properties" className="w-90 shrink-0 border-l 2xl:w-105">
            <ParametersPanel
              workspace={workspace}
              document={task}
              onChange={readOnly ? undefined : change}
              saveDraft={() => editor.flush()}
            />
          </aside>
        )}
      </div>
      {configuring && <ConfigureDialog editor={editor} onClose={() => setConfiguring(false)} />}
    </>
  );
}

export function TaskPage(): ReactNode {
  return <OpenedDocument kind="task" Editor={TaskEditor} />;
}
