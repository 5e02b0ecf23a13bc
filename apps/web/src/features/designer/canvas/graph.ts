import type { LucideIcon } from "lucide-react";
import { autoLayout, type Point } from "@/lib/auto-layout";
import type { Tone } from "@/ui/badge";

export const NODE_SIZE = { width: 232, height: 52 };
/** From the top of one node to the top of the next. */
const ROW = NODE_SIZE.height + 36;

export interface Port {
  readonly id: string;
  readonly label?: string;
}

export interface GraphNode {
  readonly id: string;
  /** What kind of thing it is, for screen readers and where there is no summary. */
  readonly kind: string;
  readonly summary?: string;
  readonly icon: LucideIcon;
  readonly tone?: Tone;
  readonly inputs: readonly Port[];
  readonly outputs: readonly Port[];
  /** Laid out automatically when absent. */
  readonly position?: readonly [number, number];
  readonly problems?: readonly { readonly message: string; readonly severity?: "error" | "warning" }[];
}

export interface Link {
  readonly source: string;
  readonly sourcePort: string;
  readonly target: string;
  readonly targetPort: string;
}

export interface GraphEdge extends Link {
  readonly label?: string;
  readonly tone?: Extract<Tone, "success" | "danger">;
}

export function edgeId({ source, sourcePort, target, targetPort }: Link): string {
  return [source, sourcePort, target, targetPort].join(" ");
}

type Placed = Pick<GraphNode, "id" | "position">;
type Joined = Pick<Link, "source" | "target">;

/** Where each node sits. Once any has a place of its own, the others go in the free space under their input. */
export function positionsOf(nodes: readonly Placed[], edges: readonly Joined[]): Map<string, Point> {
  const places = new Map(
    nodes.flatMap(({ id, position }) =>
      position ? [[id, { x: position[0], y: position[1] }] as const] : [],
    ),
  );
  if (places.size === 0)
    return autoLayout(
      nodes.map(({ id }) => id),
      edges,
      NODE_SIZE,
      "down",
    );
  const isTaken = ({ x, y }: Point): boolean =>
    [...places.values()].some(
      (other) => Math.abs(other.x - x) < NODE_SIZE.width + 8 && Math.abs(other.y - y) < NODE_SIZE.height + 8,
    );
  for (const { id } of nodes.filter(({ position }) => !position)) {
    const above = places.get(edges.find(({ target }) => target === id)?.source ?? "");
    let place = above ? { x: above.x, y: above.y + ROW } : places.values().next().value!;
    while (isTaken(place)) place = { ...place, x: place.x + NODE_SIZE.width + 28 };
    places.set(id, place);
  }
  return places;
}

/** Whether a new link would lead back to where it starts. */
export function closesCircle(edges: readonly Joined[], link: Joined): boolean {
  const reached = new Set([link.target]);
  for (const id of reached) for (const { source, target } of edges) if (source === id) reached.add(target);
  return reached.has(link.source);
}
