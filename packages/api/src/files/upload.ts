import { randomUUID } from "node:crypto";
import { link, lstat, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { loadWorkspace } from "@sluice/db";
import { findDocument } from "@sluice/documents";
import { fail } from "@sluice/language";
import * as z from "zod";
import { audit } from "../change";
import { notFound } from "../errors";
import { name } from "../inputs";
import { verb } from "../verb";

async function receive(
  body: ReadableStream<Uint8Array> | null,
  path: string,
  limit: number,
): Promise<number> {
  const file = await open(path, "wx");
  let bytes = 0;
  try {
    for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
      bytes += chunk.length;
      if (bytes > limit)
        fail({ code: "too_large", message: `An upload can be at most ${limit / 2 ** 20} MB.` });
      await file.appendFile(chunk);
    }
    await file.sync();
    return bytes;
  } finally {
    await file.close();
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "the server may not write there",
  EROFS: "the folder is read-only",
  ENOSPC: "the disk is full",
  EISDIR: "a folder has that name",
  ENOTDIR: "a file stands where its folder should be",
  EEXIST: "a file stands in its way",
  ENAMETOOLONG: "its name is too long",
};

/** The file appears whole or not at all. */
export const uploadFile = verb({
  rule: "editor",
  input: z.strictObject({
    asset: name,
    path: z
      .string()
      .max(4000)
      .regex(/^\P{Cc}*[^/\p{Cc}]$/u, "This must be the path of a file."),
    replace: z.stringbool().default(false),
    body: z.custom<ReadableStream<Uint8Array> | null>(),
  }),
  async run(context, { path, replace, body, ...input }) {
    const { db, services, workspace, signal } = context;
    const stored = await loadWorkspace(db, workspace.id);
    const asset = findDocument(stored, "asset", input.asset) ?? notFound(`No asset is named ${input.asset}.`);
    if (asset.type !== "folder") {
      return fail({
        code: "invalid_input",
        message: `Files can be uploaded only into a folder, and ${asset.name} is not one.`,
      });
    }
    const place = await services.placeInFolder({ workspaceId: workspace.id, workspace: stored, asset, path });
    if (!replace && (await lstat(place).catch(() => undefined))) {
      fail({
        code: "conflict",
        message: `${path} already exists in ${asset.name}.`,
        hint: "Replace it, or choose another name.",
      });
    }
    // Sources skip names that start like this one.
    const partial = join(dirname(place), `.sluice-upload-${randomUUID()}`);
    try {
      await mkdir(dirname(place), { recursive: true });
      const bytes = await receive(body, partial, services.uploadLimitBytes);
      signal.throwIfAborted();
      await (replace ? rename : link)(partial, place);
      const folder = await open(dirname(place));
      await folder.sync().finally(() => folder.close());
      await audit(db, context, [{ action: "file.upload", subject: asset.name, details: { path, bytes } }]);
      return { asset: asset.name, path, bytes };
    } catch (error) {
      const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
      if (cause)
        fail({ code: "upload_failed", message: `${path} could not be saved in ${asset.name}: ${cause}.` });
      if (signal.aborted) fail({ code: "cancelled", message: "The upload was broken off." });
      throw error;
    } finally {
      await rm(partial, { force: true }).catch(() => {});
    }
  },
});
