import type { OutputRecord, TargetLocation } from "@sluice/documents";
import type { Attempt } from "../attempt";
import { atPlace, refuse } from "../failure";
import { destinationName } from "../recorder";

export interface Destination {
  readonly location: TargetLocation;
  /** The same for every spelling of the place. */
  readonly key: string;
  /** All of the run's targets that write there. */
  readonly writers: readonly TargetLocation[];
}

export async function destinationsOf(
  locations: readonly TargetLocation[],
  { assets }: Attempt,
): Promise<Destination[]> {
  const destinations: Destination[] = [];
  const byKey = new Map<string, TargetLocation[]>();
  for (const location of locations) {
    const key = await atPlace(location.at, async () =>
      (await assets.connector(location)).destination(location),
    );
    const writers = byKey.get(key) ?? [];
    const [earlier] = writers;
    // Each is staged against the destination as it was, so the later would undo the earlier.
    if (earlier && !(earlier.mode === "append" && location.mode === "append")) {
      refuse({
        code: "same_destination",
        message: `The targets ${earlier.operator} and ${location.operator} would both write ${destinationName(location)}.`,
        hint: "Give them different destinations, or combine their rows with a union.",
        at: location.at,
      });
    }
    writers.push(location);
    byKey.set(key, writers);
    destinations.push({ location, key, writers });
  }
  refuseNested(destinations);
  return destinations;
}

/** A folder of part files is replaced as it was when staged, which would take another target's new file with it. */
function refuseNested(destinations: readonly Destination[]): void {
  for (const folder of destinations) {
    if (!folder.key.endsWith("/") || folder.location.mode !== "replace") continue;
    const inner = destinations.find(({ key }) => key !== folder.key && key.startsWith(folder.key))?.location;
    if (!inner) continue;
    refuse({
      code: "same_destination",
      message: `The target ${inner.operator} writes inside ${destinationName(folder.location)}, which ${folder.location.operator} replaces.`,
      hint: "Give the folder of part files a place of its own.",
      at: inner.at,
    });
  }
}

export function outputRecord(location: TargetLocation, rows: number): OutputRecord {
  const { operator, asset, connection, schema, entity, format, mode } = location;
  const place = { asset: asset.name, connection: connection?.name, schema, entity, format };
  return { operator, ...place, mode, rows, published: false };
}
