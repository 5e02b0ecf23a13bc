import { DeleteObjectCommand, GetObjectCommand, PutObjectCommand, type S3Client } from "@aws-sdk/client-s3";
import pLimit from "p-limit";
import { addressOf, PARALLEL_REQUESTS, unlessMissing } from "./client";

// S3 cannot change several objects in one step. So while a folder of part files changes, a marker in it lists the
// objects that do not count: first the new parts, then the old ones. Rewriting it is the one step.

export const MARKER_PREFIX = ".sluice-change-";

export async function hide(client: S3Client, marker: string, names: readonly string[]): Promise<void> {
  await client.send(new PutObjectCommand({ ...addressOf(marker), Body: JSON.stringify(names) }));
}

/** Undefined when there is no such marker. */
export async function hiddenBy(client: S3Client, marker: string): Promise<string[] | undefined> {
  const found = await client.send(new GetObjectCommand(addressOf(marker))).catch(unlessMissing);
  return found && (JSON.parse(await found.Body!.transformToString()) as string[]);
}

export async function removeAll(client: S3Client, names: readonly string[]): Promise<void> {
  await pLimit(PARALLEL_REQUESTS).map(names, (name) => client.send(new DeleteObjectCommand(addressOf(name))));
}

/** The folders whose markers can speak of a part file in this one: itself, and those that it is a partition of. */
export function markedFolders(folder: string): string[] {
  const above = folder.replace(/[^/]*=[^/]*\/$/, "");
  return above === folder ? [folder] : [folder, ...markedFolders(above)];
}
