"use client";

import type { FlowDocument } from "@sluice/documents";
import { Code, ListOrdered, Trash2, Variable, Workflow } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSelection } from "@/features/designer/canvas/use-selection";
import { DocumentMenu } from "@/features/designer/editing/document-menu";
import { ConflictNotice, SaveStatus, UndoRedo } from "@/features/designer/editing/editor-status";
import { useDocumentEditor } from "@/features/designer/editing/use-document-editor";
import { YamlTab } from "@/features/designer/editing/yaml-tab";
import { PropertiesPane } from "@/features/designer/properties-pane";
import { ProblemBadge } from "@/features/documents/problem-badge";
import { RecipeView } from "@/features/recipe/recipe-view";
import { RunButton } from "@/features/runs/run-button";
import { SavedValuesButton } from "@/features/tasks/saved-values";
import { useSearchParam } from "@/lib/use-search-param";
import { useMembership } from "@/lib/workspace";
import { Button } from "@/ui/button";
import { PageHeader } from "@/ui/page";
import { Segmented } from "@/ui/segmented";
import { EmptyState } from "@/ui/states";
import { DataPanel } from "./data-panel";
import { DependantNotices } from "./dependant-notices";
import { FlowCanvas } from "./flow-canvas";
import { operatorNamed, removeOperators } from "./graph-edits";

import { FlowProperties } from "./properties/flow-properties";
import { OperatorProperties } from "./properties/operator-properties";
import { useFlowAnalysis } from "./use-flow-analysis";

const VIEWS = [
  { value: "canvas", label: "Canvas", icon: Workflow },
  { value: "recipe", label: "Recipe", icon: ListOrdered },
  { value: "yaml", label: "YAML", icon: Code },
];

export function FlowDesigner({ opened }: { opened: FlowDocument }): ReactNode {
  const { href } = useMembership();
  const editor = useDocumentEditor(opened);
  const { workspace, document: flow } = editor;
  const analysis = useFlowAnalysis(workspace, flow);
  const [view, setView] = useSearchParam("tab", "canvas");
  const { selected, part: output, select } = useSelection("operator", flow.operators);
  const [section, setSection] = useState("parameters");
  const [operatorTab, setOperatorTab] = useState("details");
  const [besideRecipe, showBesideRecipe] = useState(false);
  const [lowerTab, setLowerTab] = useState("data");
  const [width, setWidth] = useState(() => (innerWidth < 1500 ? 372 : 440));
  const [dataWidth, setDataWidth] = useState(() => Math.round(innerWidth / 2));
  const operator = selected.length === 1 ? operatorNamed(flow, selected[0]) : undefined;
  // The Data tab widens the pane, and takes the place of the preview under the canvas.
  const showsData = operator !== undefined && operatorTab === "data";
  const shared = { editor, analysis, onSelect: select };

  function showParameters(): void {
    if (view === "recipe") return showBesideRecipe(!besideRecipe);
    setView("canvas");
    select([]);
    setSection("parameters");
  }
  function showProblems(): void {
    setView("canvas");
    setLowerTab("problems");
  }

  function properties(): ReactNode {
    if (operator)
      return <OperatorProperties {...shared} operator={operator} tab={operatorTab} onTab={setOperatorTab} />;
    if (selected.length === 0) return <FlowProperties {...shared} section={section} onSection={setSection} />;
    const remove = (
      <Button icon={Trash2} onClick={() => editor.change(removeOperators(flow, selected))}>
        Delete them
      </Button>
    );
    return (
      <EmptyState title={`${selected.length} operators are selected`} action={!editor.readOnly && remove}>
        Drag to move them together, or copy them to paste into this flow or another.
      </EmptyState>
    );
  }

  return (
    <>
      <PageHeader
        title={flow.name}
        parents={[{ label: "Flows", href: href("/flows") }]}
        status={
          <>
            <SaveStatus editor={editor} />
            {analysis.problems.length > 0 && (
              <button type="button" className="flex h-6 items-center rounded-sm" onClick={showProblems}>
                <ProblemBadge problems={analysis.problems} />
              </button>
            )}
          </>
        }
        actions={
          <>
            <UndoRedo editor={editor} />
            <Segmented label="View" value={view} options={VIEWS} onChange={setView} />
            <Button
              icon={Variable}
              aria-expanded={view === "recipe" ? besideRecipe : undefined}
              onClick={showParameters}
            >
              Parameters
            </Button>
            <SavedValuesButton flow={flow} before={() => editor.flush()} />
            <DocumentMenu editor={editor} />
            <RunButton target={flow.name} before={() => editor.flush()} />
          </>
        }
      />
      <ConflictNotice editor={editor} />
      <DependantNotices workspace={workspace} name={flow.name} />
      {view === "yaml" ? (
        <YamlTab editor={editor} problems={analysis.problems} />
      ) : view === "recipe" ? (
        <div className="flex min-h-0 flex-1">
          <RecipeView
            workspace={workspace}
            flow={flow}
            output={output}
            analysis={analysis}
            readOnly={editor.readOnly}
            onChange={editor.change}
            onSelect={(step) => select([step])}
          />
          {besideRecipe && (
            <PropertiesPane width={width} onResize={setWidth}>
              <FlowProperties {...shared} section={section} onSection={setSection} />
            </PropertiesPane>
          )}
        </div>
      ) : (
        <div className="flex min-h-0 flex-1">
          <div className="flex min-w-0 flex-1 flex-col">
            <FlowCanvas {...shared} selected={selected} />
            <DataPanel
              workspace={workspace}
              flow={flow}
              operator={operator ?? flow.operators.at(-1)}
              analysis={analysis}
              onSelect={select}
              tab={showsData && lowerTab === "data" ? "" : lowerTab}
              onTab={(tab) => {
                setLowerTab(tab);
                if (showsData && tab === "data") setOperatorTab("details");
              }}
            />
          </div>
          <PropertiesPane
            width={showsData ? dataWidth : width}
            onResize={showsData ? setDataWidth : setWidth}
          >
            {properties()}
          </PropertiesPane>
        </div>
      )}
    </>
  );
}
