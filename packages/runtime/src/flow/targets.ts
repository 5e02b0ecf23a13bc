import type { FlowGraph, OutputRecord, TargetLocation } from "@sluice/documents";
import type { Attempt } from "../attempt";
import { atPlace, refuse } from "../failure";
import { destinationName } from "../recorder";
import type { Computation } from "./computation";

export interface Destination {
  readonly location: TargetLocation;
  /** The same for every spelling of the place. */
  readonly key: string;
}

export async function destinationsOf(
  locations: readonly TargetLocation[],
  { assets }: Attempt,
): Promise<Destination[]> {
  const destinations: Destination[] = [];
  for (const location of locations) {
    const key = await atPlace(location.at, async () =>
      (await assets.connector(location)).destination(location),
    );
    const earlier = destinations.find((each) => each.key === key)?.location;
    // Each is staged against the destination as it was, so the later would undo the earlier.
    if (earlier && !(earlier.mode === "append" && location.mode === "append")) {
      refuse({
        code: "same_destination",
        message: `The targets ${earlier.operator} and ${location.operator} would both write ${destinationName(location)}.`,
        hint: "Give them different destinations, or combine their rows with a union.",
        at: location.at,
      });
    }
    destinations.push({ location, key });
  }
  return destinations;
}

export function outputRecord(location: TargetLocation, rows: number): OutputRecord {
  const { operator, asset, connection, schema, entity, format, mode } = location;
  const place = { asset: asset.name, connection: connection?.name, schema, entity, format };
  return { operator, ...place, mode, rows, published: false };
}

/** The source whose rows a target writes, as opposed to those that it only compares them with. */
function mainSource(graph: FlowGraph, target: string): string {
  const operators = new Map(graph.nodes.map((node) => [node.id, node.operator]));
  for (let id = target; ;) {
    const operator = operators.get(id);
    if (!operator || !("input" in operator)) return id;
    id = operator.input.replace(/\.\w+$/, "");
  }
}

/** Such a flow would append its earlier output again on every run. */
export async function refuseFeedback(
  graph: FlowGraph,
  computation: Computation,
  destinations: readonly Destination[],
  { assets }: Attempt,
): Promise<void> {
  for (const { location: target, key } of destinations) {
    if (target.mode !== "append") continue;
    for (const { location: source } of computation.sources) {
      if (!source.entity || source.asset.type !== target.asset.type) continue;
      if (source.entity.exact && mainSource(graph, target.operator) !== source.operator) continue;
      const probe = {
        ...target,
        ...source,
        connection: source.connection,
        schema: source.schema,
        entity: "x",
      };
      const root = (await (await assets.connector(source)).destination(probe)).slice(0, -1);
      const name = key.slice(root.length);
      const written = target.entity.endsWith("/")
        ? `${name.replace(/\/?$/, "/")}part-0.${target.format ?? "csv"}`
        : name;
      if (!key.startsWith(root) || !source.entity.match(written)) continue;
      refuse({
        code: "reads_own_output",
        message: `The source ${source.operator} reads ${source.entity.text}, which matches ${destinationName(target)}, where ${target.operator} appends. Each run would add its earlier rows again.`,
        hint: "Write somewhere else, or narrow the source.",
        at: source.at,
      });
    }
  }
}
