import type { S3Client } from "@aws-sdk/client-s3";
import { fail } from "@sluice/language";
import type { Connector, Session } from "../connector";
import { requesting, type S3Asset } from "./client";
import { ObjectTree } from "./object-tree";
import { publish } from "./publish";
import { abortUploads, stageUploads } from "./uploads";

/** Stores a user's file under a path that starts with its bucket. */
export async function putObject(
  asset: S3Asset,
  client: S3Client,
  { path, replace, from }: Parameters<NonNullable<Connector["put"]>>[0],
  session: Session,
): Promise<void> {
  if (path.split("/").some((name) => /^\.{0,2}$/.test(name)))
    fail({ code: "bad_destination", message: `${path} has an empty name, . or .. in it.` });
  const [existing] = await new ObjectTree(asset, client, session).describe([path]);
  if (existing && !replace) {
    fail({
      code: "conflict",
      message: `${path} already exists in ${asset.name}.`,
      hint: "Replace it, or choose another name.",
    });
  }
  if (from === undefined) return;
  await requesting(asset, `upload ${path}`, async () => {
    const puts = [{ name: path, path: from, expected: replace ? undefined : null }];
    const mark = crypto.randomUUID();
    const uploads = await stageUploads(client, puts, mark, session);
    try {
      session.signal.throwIfAborted();
      await publish(client, { mark, uploads, removes: [] }, true);
    } catch (error) {
      await abortUploads(client, uploads).catch(() => {});
      throw error;
    }
  });
}
