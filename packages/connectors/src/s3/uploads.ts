import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import {
  AbortMultipartUploadCommand,
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  DeleteObjectCommand,
  HeadObjectCommand,
  ListPartsCommand,
  type S3Client,
  UploadPartCommand,
} from "@aws-sdk/client-s3";
import { fail } from "@sluice/language";
import pLimit from "p-limit";
import type { Outcome, Session } from "../connector";
import type { FileChange } from "../files/write/write-files";
import { noteStaging } from "../leftovers";
import { addressOf, PARALLEL_REQUESTS, statusOf, unlessMissing } from "./client";

const PART_BYTES = 16 * 2 ** 20;
const MOST_PARTS = 10_000;
const PARTS_IN_MEMORY = 4;
const MARK = "sluice-upload";

interface Upload {
  readonly name: string;
  readonly expected?: string | null;
  readonly UploadId?: string;
  Parts: { PartNumber: number; ETag?: string }[];
}

/** Uploads that lack only their completion. Each object will carry `mark`, which tells afterwards that it is ours. */
export interface StagedUploads {
  readonly mark: string;
  readonly uploads: readonly Upload[];
  readonly removes: readonly string[];
}

export async function abortUploads(client: S3Client, { uploads }: StagedUploads): Promise<void> {
  await pLimit(PARALLEL_REQUESTS).map(uploads, ({ name, UploadId }) =>
    client.send(new AbortMultipartUploadCommand({ ...addressOf(name), UploadId })).catch(unlessMissing),
  );
}

export async function stageUploads(
  client: S3Client,
  { puts, removes }: FileChange,
  session: Session,
): Promise<StagedUploads> {
  const abortSignal = session.signal;
  const staged = { mark: crypto.randomUUID(), uploads: [] as Upload[], removes };
  const [files, parts] = [pLimit(PARTS_IN_MEMORY), pLimit(PARTS_IN_MEMORY)];

  async function upload({ name, path, expected }: FileChange["puts"][number]): Promise<void> {
    const address = addressOf(name);
    const { size } = await stat(path);
    const { UploadId } = await client.send(
      new CreateMultipartUploadCommand({ ...address, Metadata: { [MARK]: staged.mark } }),
    );
    const started: Upload = { name, expected, UploadId, Parts: [] };
    staged.uploads.push(started);
    await noteStaging(session, { uploads: [started] });
    const step = Math.max(PART_BYTES, Math.ceil(size / MOST_PARTS));
    const starts = Array.from({ length: Math.max(1, Math.ceil(size / step)) }, (_, index) => index * step);
    started.Parts = await parts.map(starts, async (start, index) => {
      // Bytes rather than a stream, so that the SDK can send a part again.
      const Body = await buffer(
        createReadStream(path, { start, end: start + step - 1, highWaterMark: step }),
      );
      const part = {
        ...address,
        UploadId,
        PartNumber: index + 1,
        Body,
        ContentMD5: createHash("md5").update(Body).digest("base64"),
      };
      return {
        PartNumber: part.PartNumber,
        ETag: (await client.send(new UploadPartCommand(part), { abortSignal })).ETag,
      };
    });
  }

  const failure = (await Promise.allSettled(puts.map((put) => files(upload, put)))).find(
    (each) => each.status === "rejected",
  );
  if (!failure) return staged;
  await abortUploads(client, staged).catch(() => {});
  throw failure.reason;
}

async function isComplete(client: S3Client, { name }: Upload, mark: string): Promise<boolean> {
  const head = await client.send(new HeadObjectCommand(addressOf(name))).catch(unlessMissing);
  return head?.Metadata?.[MARK] === mark;
}

export async function outcomeOfUploads(
  client: S3Client,
  { mark, uploads, removes }: StagedUploads,
): Promise<Outcome> {
  const limit = pLimit(PARALLEL_REQUESTS);
  const states = await limit.map(uploads, async (upload) => {
    if (await isComplete(client, upload, mark)) return "published";
    const request = new ListPartsCommand({
      ...addressOf(upload.name),
      UploadId: upload.UploadId,
      MaxParts: 1,
    });
    return (await client.send(request).catch(unlessMissing))?.Parts?.length ? "staged" : "unknown";
  });
  if (states.includes("unknown")) return "unknown";
  if (states.includes("staged")) return states.includes("published") ? "partial" : "staged";
  const left = await limit.map(removes, (name) =>
    client.send(new HeadObjectCommand(addressOf(name))).catch(unlessMissing),
  );
  return left.some(Boolean) ? "partial" : "published";
}

/** Each object appears at once. S3 cannot change several in one step, so old parts go only when all new ones are there. */
export async function completeUploads(
  client: S3Client,
  { mark, uploads, removes }: StagedUploads,
): Promise<void> {
  const limit = pLimit(PARALLEL_REQUESTS);
  await limit.map(uploads, async (upload) => {
    const { name, expected, UploadId, Parts } = upload;
    if (await isComplete(client, upload, mark)) return;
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
  });
  await limit.map(removes, (name) => client.send(new DeleteObjectCommand(addressOf(name))));
}
