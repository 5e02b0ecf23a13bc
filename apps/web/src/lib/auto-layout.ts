import { Graph, layout } from "@dagrejs/dagre";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The top left corner of each node, laid out to the right or down. An edge to an unknown node is passed over. */
export function autoLayout(
  ids: readonly string[],
  edges: readonly { readonly source: string; readonly target: string }[],
  size: { readonly width: number; readonly height: number },
  direction: "right" | "down" = "right",
): Map<string, Point> {
  // Numbered, since dagre keeps nodes in a plain object and `__proto__` is an ordinary name.
  const keys = new Map(ids.map((id, index) => [id, `n${index}`]));
  const graph = new Graph()
    .setGraph({
      rankdir: direction === "down" ? "TB" : "LR",
      nodesep: 28,
      ranksep: direction === "down" ? 36 : 48,
    })
    .setDefaultEdgeLabel(() => ({}));
  for (const key of keys.values()) graph.setNode(key, { ...size });
  for (const { source, target } of edges) {
    const [from, to] = [keys.get(source), keys.get(target)];
    if (from && to && from !== to) graph.setEdge(from, to);
  }
  // In the order given, nodes keep their sides while a graph is edited, and a first input stays on the left.
  layout(graph, { disableOptimalOrderHeuristic: direction === "down" });
  return new Map(
    Array.from(keys, ([id, key]) => {
      const { x, y } = graph.node(key) as Point;
      return [id, { x: x - size.width / 2, y: y - size.height / 2 }];
    }),
  );
}
