"use client";

import { Background, Controls, type Edge, type Node, ReactFlow, type ReactFlowProps } from "@xyflow/react";
import type { ReactNode } from "react";

const FIT = { maxZoom: 1, padding: 0.08 };

/** React Flow in this app's colours. It fills its parent, which needs a height. */
export function Canvas<NodeType extends Node, EdgeType extends Edge>({
  children,
  ...props
}: ReactFlowProps<NodeType, EdgeType>): ReactNode {
  return (
    <ReactFlow fitView fitViewOptions={FIT} minZoom={0.2} proOptions={{ hideAttribution: true }} {...props}>
      <Background gap={20} size={1.5} />
      <Controls showInteractive={false} fitViewOptions={FIT} />
      {children}
    </ReactFlow>
  );
}
