"use client";

import { inputsOf, type OperatorType, outputsOf } from "@sluice/documents";
import { Database, Network, Plus, Workflow } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { GraphCanvas, type GraphEdits } from "@/features/designer/canvas/graph-canvas";
import { Palette, type PaletteItem } from "@/features/designer/canvas/palette";
import { useShortcuts } from "@/features/designer/editing/shortcuts";
import { Kbd } from "@/ui/badge";
import { Button } from "@/ui/button";
import { EmptyState } from "@/ui/states";
import { toastError } from "@/ui/toast";
import { copyOperators, pasteOperators } from "./clipboard";
import { edgesOf, nodesOf } from "./flow-graph";
import {
  addOperator,
  connect,
  likelyDestination,
  looseEnds,
  operatorNamed,
  removeOperators,
  withPlaces,
} from "./graph-edits";
import { OPERATORS } from "./operators";
import type { PropertiesProps } from "./properties/operator-properties";

const ITEMS: readonly PaletteItem[] = Object.entries(OPERATORS).map(([id, look]) => ({ id, ...look }));
/** From this width on, the palette leaves the canvas enough room. */
const WIDE_WINDOW = 1500;

export function FlowCanvas({
  editor,
  analysis,
  selected,
  onSelect,
}: PropertiesProps & { selected: readonly string[] }): ReactNode {
  const { document: flow, change, readOnly } = editor;
  const [paletteOpen, setPaletteOpen] = useState(
    () => innerWidth >= WIDE_WINDOW || flow.operators.length === 0,
  );
  const palette = useRef<HTMLFormElement>(null);
  const nodes = useMemo(() => nodesOf(flow, analysis.problems), [flow, analysis.problems]);
  const edges = useMemo(() => edgesOf(flow), [flow]);

  /** What a new operator reads: the one given, or else the flow's only loose end. */
  function outputAt(name: string | undefined): string | undefined {
    const operator = operatorNamed(flow, name);
    const loose = looseEnds(flow);
    if (!operator) return loose.length === 1 ? loose[0] : undefined;
    const outputs = outputsOf(operator);
    return (
      outputs.find((output) => loose.includes(output)) ?? outputs[0] ?? (inputsOf(operator)[0] || undefined)
    );
  }
  const keysFor = (type: string): object =>
    type === "target" ? likelyDestination(editor.workspace, flow) : {};
  function add(type: string, after: string | undefined): void {
    const added = addOperator(flow, type as OperatorType, { after: outputAt(after), keys: keysFor(type) });
    change(added.flow);
    onSelect([added.name]);
  }
  function findOperator(): void {
    flushSync(() => setPaletteOpen(true));
    palette.current?.querySelector("input")?.focus();
  }
  useShortcuts({ a: readOnly ? undefined : findOperator });

  const edits: GraphEdits = {
    move: (places) => change(withPlaces(flow, places), "move"),
    connect: ({ sourcePort, target, targetPort }) => change(connect(flow, target, targetPort, sourcePort)),
    remove(names, links) {
      // A link that is selected along with its operator goes with that operator, and the gap is closed.
      const cut = links.filter(({ source, target }) => !names.includes(source) && !names.includes(target));
      change(
        removeOperators(
          cut.reduce((result, link) => connect(result, link.target, link.targetPort, ""), flow),
          names,
        ),
      );
    },
    drop(type, { place, places, onto }) {
      if (onto !== undefined) return add(type, onto);
      const added = addOperator(flow, type as OperatorType, { keys: keysFor(type) });
      change(withPlaces(added.flow, new Map(places).set(added.name, place)));
      onSelect([added.name]);
    },
    paste(text) {
      try {
        const pasted = pasteOperators(flow, text);
        change(pasted.flow);
        onSelect(pasted.names);
      } catch (error) {
        toastError(error);
      }
    },
  };

  return (
    <div className="flex min-h-0 flex-1">
      {paletteOpen && !readOnly && (
        <Palette
          ref={palette}
          label="Operators"
          items={ITEMS}
          onAdd={(type) => add(type, selected.at(-1))}
          onClose={() => setPaletteOpen(false)}
        />
      )}
      <GraphCanvas
        label="Canvas"
        nodes={nodes}
        edges={edges}
        selected={selected}
        onSelect={onSelect}
        copy={() => copyOperators(flow, selected)}
        edits={readOnly ? undefined : edits}
      >
        {flow.operators.length === 0 && (
          <EmptyState
            icon={Workflow}
            title="This flow is empty"
            className="pointer-events-none absolute inset-0"
            action={
              !readOnly && (
                <Button
                  variant="primary"
                  icon={Database}
                  className="pointer-events-auto"
                  onClick={() => add("source", undefined)}
                >
                  Add a source
                </Button>
              )
            }
          >
            {!readOnly &&
              "Start with the data to read. Each operator that you click in the palette then follows the selected one."}
          </EmptyState>
        )}
        {!readOnly && (
          <div className="absolute top-2 left-2 flex gap-1.5">
            {!paletteOpen && (
              <Button icon={Plus} aria-keyshortcuts="A" onClick={findOperator}>
                Add operator <Kbd>A</Kbd>
              </Button>
            )}
            {flow.operators.some(({ position }) => position) && (
              <Button icon={Network} onClick={() => change(withPlaces(flow))}>
                Lay out
              </Button>
            )}
          </div>
        )}
      </GraphCanvas>
    </div>
  );
}
