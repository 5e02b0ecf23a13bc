"use client";

import { documentId, type Edge, type PlanDocument, type Workspace } from "@sluice/documents";
import { Network, Plus } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { GraphCanvas, type GraphEdits } from "@/features/designer/canvas/graph-canvas";
import { Palette, type PaletteItem } from "@/features/designer/canvas/palette";
import { useShortcuts } from "@/features/designer/editing/shortcuts";
import type { DocumentEditor } from "@/features/designer/editing/use-document-editor";
import { KINDS, parseDocumentId } from "@/lib/routes";
import { Kbd } from "@/ui/badge";
import { Button } from "@/ui/button";
import { EmptyState } from "@/ui/states";
import { toastError } from "@/ui/toast";
import type { PlanProblem } from "./analysis";
import { ASSIGN_LOOK, linksOf, lookOf, nodesOf } from "./plan-graph";
import {
  addStep,
  connect,
  copySteps,
  disconnect,
  pasteSteps,
  removeSteps,
  type StepAction,
  withPlaces,
} from "./step-edits";

export interface PlanProps {
  editor: DocumentEditor<PlanDocument>;
  problems: readonly PlanProblem[];
  onSelect: (names: readonly string[]) => void;
}

function itemsOf(workspace: Workspace, own: string): PaletteItem[] {
  const runnable = (["flow", "task", "plan"] as const).flatMap((kind) =>
    workspace.documents
      .filter((each) => each.kind === kind && each.name !== own)
      .map((each) => ({
        ...lookOf(workspace, { name: each.name, [kind]: each.name }),
        id: documentId(each),
        label: each.name,
        description: each.description ?? `Runs the ${kind} ${each.name}.`,
        group: `${KINDS[kind].label}s`,
      })),
  );
  return [
    ...runnable,
    {
      ...ASSIGN_LOOK,
      id: "assign",
      description: "Sets plan parameters for the steps after it.",
      group: "Other",
    },
  ];
}

function actionOf(item: string): StepAction {
  const document = parseDocumentId(item);
  return document ? { [document.kind]: document.name } : { assign: {} };
}

export function PlanCanvas({
  editor,
  problems,
  selected,
  onSelect,
}: PlanProps & { selected: readonly string[] }): ReactNode {
  const { workspace, document: plan, change, readOnly } = editor;
  const [paletteOpen, setPaletteOpen] = useState(true);
  const palette = useRef<HTMLFormElement>(null);
  const nodes = useMemo(() => nodesOf(workspace, plan, problems), [workspace, plan, problems]);
  const edges = useMemo(() => linksOf(plan), [plan]);

  function show(added: { plan: PlanDocument; name: string }): void {
    change(added.plan);
    onSelect([added.name]);
  }
  function findStep(): void {
    flushSync(() => setPaletteOpen(true));
    palette.current?.querySelector("input")?.focus();
  }
  useShortcuts({ a: readOnly ? undefined : findStep });

  const edits: GraphEdits = {
    move: (places) => change(withPlaces(plan, places), "move"),
    connect: ({ source, sourcePort, target }) =>
      change(connect(plan, target, { step: source, on: sourcePort as Edge["on"] })),
    remove(names, links) {
      const cut = links.filter(({ source, target }) => !names.includes(source) && !names.includes(target));
      change(
        removeSteps(
          cut.reduce((result, link) => disconnect(result, link.target, link.source), plan),
          names,
        ),
      );
    },
    drop(item, { place, places, onto }) {
      if (onto !== undefined) return show(addStep(plan, actionOf(item), [onto]));
      const { plan: longer, name } = addStep(plan, actionOf(item));
      show({ name, plan: withPlaces(longer, new Map(places).set(name, place)) });
    },
    paste(text) {
      try {
        const pasted = pasteSteps(plan, text);
        change(pasted.plan);
        onSelect(pasted.names);
      } catch (error) {
        toastError(error);
      }
    },
  };

  return (
    <div className="flex min-h-0 min-w-0 flex-1">
      {paletteOpen && !readOnly && (
        <Palette
          ref={palette}
          label="Steps to add"
          items={itemsOf(workspace, plan.name)}
          onAdd={(item) => show(addStep(plan, actionOf(item), selected))}
          onClose={() => setPaletteOpen(false)}
        />
      )}
      <GraphCanvas
        label="Canvas"
        rowScale={1.375}
        nodes={nodes}
        edges={edges}
        selected={selected}
        onSelect={onSelect}
        copy={() => copySteps(plan, selected)}
        edits={readOnly ? undefined : edits}
      >
        {plan.steps.length === 0 && (
          <EmptyState
            icon={Network}
            title="This plan has no steps"
            className="pointer-events-none absolute inset-0"
          >
            {!readOnly &&
              "Click a flow or a task in the list. It runs after the selected step, or side by side with the others if none is selected."}
          </EmptyState>
        )}
        {!readOnly && (
          <div className="absolute top-2 left-2 flex gap-1.5">
            {!paletteOpen && (
              <Button icon={Plus} aria-keyshortcuts="A" onClick={findStep}>
                Add step <Kbd>A</Kbd>
              </Button>
            )}
            {plan.steps.some(({ position }) => position) && (
              <Button icon={Network} onClick={() => change(withPlaces(plan))}>
                Lay out
              </Button>
            )}
          </div>
        )}
      </GraphCanvas>
    </div>
  );
}
