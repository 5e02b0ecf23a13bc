"use client";

import { type FlowDocument, inputsOf, type Operator, operatorOfOutput } from "@sluice/documents";
import { isError, type Problem } from "@sluice/language";
import { type Edge, Handle, type Node, type NodeProps, Position } from "@xyflow/react";
import { CircleAlert } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { autoLayout } from "@/lib/auto-layout";
import { Canvas } from "@/ui/canvas";
import { cn } from "@/ui/cn";
import { OPERATOR_ICONS, operatorSummary } from "./operator-look";

const SIZE = { width: 180, height: 56 };

type OperatorNode = Node<{ operator: Operator; broken: boolean }, "operator">;

function OperatorBox({ data: { operator, broken }, selected }: NodeProps<OperatorNode>): ReactNode {
  const Icon = OPERATOR_ICONS[operator.type];
  return (
    <div
      className={cn(
        "flex size-full items-center gap-2.5 rounded-lg border border-line-strong bg-raised px-2.5 shadow-xs",
        selected && "border-accent-text ring-3 ring-accent-text/20",
        broken && "border-danger",
      )}
    >
      {operator.type !== "source" && <Handle type="target" position={Position.Left} isConnectable={false} />}
      <span
        className={cn(
          "grid size-8 shrink-0 place-items-center rounded-md",
          broken ? "bg-danger-soft text-danger" : "bg-accent-soft text-accent-text",
        )}
      >
        {broken ? <CircleAlert /> : <Icon />}
      </span>
      <span className="min-w-0">
        <span className="block truncate font-medium">{operator.name}</span>
        <span className="block truncate text-xs text-muted">{operatorSummary(operator)}</span>
      </span>
      {operator.type !== "target" && <Handle type="source" position={Position.Right} isConnectable={false} />}
    </div>
  );
}

const NODE_TYPES = { operator: OperatorBox };

interface FlowGraphProps {
  flow: FlowDocument;
  problems?: readonly Problem[];
  selected?: string;
  onSelect?: (operator: string) => void;
}

export function FlowGraph({
  flow: { operators },
  problems = [],
  selected,
  onSelect,
}: FlowGraphProps): ReactNode {
  const { edges, places } = useMemo(() => {
    const links = operators.flatMap((operator) =>
      inputsOf(operator).map((input, index): Edge => ({
        id: `${operator.name}/${index}`,
        source: operatorOfOutput(input),
        target: operator.name,
        label: input.split(".")[1],
      })),
    );
    return {
      edges: links,
      places: autoLayout(
        operators.map(({ name }) => name),
        links,
        SIZE,
      ),
    };
  }, [operators]);
  const nodes = operators.map((operator): OperatorNode => {
    const broken = problems.some((problem) => isError(problem) && problem.at?.operator === operator.name);
    return {
      id: operator.name,
      type: "operator",
      position: places.get(operator.name)!,
      ...SIZE,
      measured: SIZE,
      selected: operator.name === selected,
      ariaLabel: `${operator.type} ${operator.name}${broken ? ", has problems" : ""}`,
      data: { operator, broken },
    };
  });
  return (
    <Canvas
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      nodesDraggable={false}
      edgesFocusable={false}
      onNodeClick={(_event, node) => onSelect?.(node.id)}
    />
  );
}
