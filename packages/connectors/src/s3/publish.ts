import { CompleteMultipartUploadCommand, HeadObjectCommand, type S3Client } from "@aws-sdk/client-s3";
import { fail } from "@sluice/language";
import pLimit from "p-limit";
import type { Outcome } from "../connector";
import { hiddenBy, hide, removeAll } from "./change-markers";
import { addressOf, PARALLEL_REQUESTS, statusOf, unlessMissing } from "./client";
import { objectsUnder } from "./s3a";
import { abortUploads, hasParts, MARK, type Upload } from "./uploads";

export interface StagedChange {
  readonly mark: string;
  readonly uploads: readonly Upload[];
  readonly removes: readonly string[];
  /** For a change of several objects: the name of its marker. */
  readonly marker?: string;
  /** Only in a note for after a crash: the hidden folder that a cluster was writing. */
  readonly written?: string;
}

async function metadataOf(client: S3Client, name: string): Promise<Record<string, string> | undefined> {
  const head = await client.send(new HeadObjectCommand(addressOf(name))).catch(unlessMissing);
  return head && (head.Metadata ?? {});
}

async function isComplete(client: S3Client, { name }: Upload, mark: string): Promise<boolean> {
  return (await metadataOf(client, name))?.[MARK] === mark;
}

export async function outcomeOf(
  client: S3Client,
  { mark, uploads, removes, marker }: StagedChange,
): Promise<Outcome> {
  const limit = pLimit(PARALLEL_REQUESTS);
  const states = await limit.map(uploads, async (upload) => {
    if (await isComplete(client, upload, mark)) return "published";
    return (await hasParts(client, upload)) ? "staged" : "unknown";
  });
  if (states.includes("unknown")) return "unknown";
  if (states.includes("staged")) return states.includes("published") ? "partial" : "staged";
  const left = await limit.map(marker ? [marker] : removes, (name) => metadataOf(client, name));
  return left.some(Boolean) ? "partial" : "published";
}

async function complete(client: S3Client, upload: Upload, mark: string): Promise<void> {
  const { name, expected, UploadId, Parts } = upload;
  const condition = expected === null ? { IfNoneMatch: "*" } : { IfMatch: expected };
  try {
    await client.send(
      new CompleteMultipartUploadCommand({
        ...addressOf(name),
        UploadId,
        MultipartUpload: { Parts },
        ...condition,
      }),
    );
  } catch (error) {
    // A retry of a completion whose reply was lost is refused too.
    if (await isComplete(client, upload, mark)) return;
    if (statusOf(error) !== 412) throw error;
    fail({
      code: "destination_changed",
      message: `Something else wrote ${name} during the run, so it was left as it is.`,
    });
  }
}

/** With `untouched`, this process has completed none. One look then tells if another has taken over. */
export async function publish(client: S3Client, staged: StagedChange, untouched: boolean): Promise<void> {
  const { mark, uploads, removes, marker } = staged;
  const limit = pLimit(PARALLEL_REQUESTS);
  const isFresh = untouched && !(marker && uploads[0] && (await isComplete(client, uploads[0], mark)));
  const done = isFresh ? [] : await limit.map(uploads, (upload) => isComplete(client, upload, mark));
  const left = uploads.filter((_, index) => !done[index]);
  if (marker && left.length > 0)
    await hide(
      client,
      marker,
      uploads.map(({ name }) => name),
    );
  // None may still be under way when a failure is looked into.
  const ends = await Promise.allSettled(left.map((upload) => limit(complete, client, upload, mark)));
  for (const end of ends) if (end.status === "rejected") throw end.reason;
  if (marker && removes.length > 0) await hide(client, marker, removes);
  await removeAll(client, removes);
  if (marker) await removeAll(client, [marker]);
}

/** A change that is given up half way ends as its readers saw it last. */
export async function discard(client: S3Client, { uploads, marker, written }: StagedChange): Promise<void> {
  await abortUploads(client, uploads);
  if (written) await removeAll(client, [...(await objectsUnder(client, written)).keys()]);
  const hidden = marker && (await hiddenBy(client, marker));
  if (!hidden) return;
  await removeAll(client, hidden);
  await removeAll(client, [marker]);
}
