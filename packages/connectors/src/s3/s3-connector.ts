import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import type { ConnectionDocument } from "@sluice/documents";
import type { Connector, Receipt } from "../connector";
import { browseFiles } from "../files/browse-files";
import { openFileSource } from "../files/file-source";
import { requireFile, underSchema } from "../files/file-tree";
import { writeFiles } from "../files/write/write-files";
import { requesting, type S3Asset, s3Client } from "./client";
import { ObjectTree } from "./object-tree";
import { abortUploads, completeUploads, outcomeOfUploads, type StagedUploads, stageUploads } from "./uploads";

export async function openS3({
  asset,
  connection,
}: {
  readonly asset: S3Asset;
  readonly connection?: ConnectionDocument;
}): Promise<Connector> {
  const client = s3Client(asset, connection);
  const onUploads =
    <T>(what: string, work: (to: typeof client, staged: StagedUploads) => Promise<T>) =>
    ({ details }: Receipt): Promise<T> =>
      requesting(asset, what, () => work(client, details as StagedUploads));

  return {
    async test() {
      await new ObjectTree(asset, client).list("");
    },
    async browse({ schema, folder, after }) {
      const page = await browseFiles(new ObjectTree(asset, client), underSchema(schema, folder), after);
      return schema || folder
        ? page
        : { ...page, entries: page.entries.map(({ name }) => ({ name, kind: "schema" })) };
    },
    open: (source, session) => openFileSource(new ObjectTree(asset, client, session), source, session),
    async fetch({ schema, entity }, to, maxBytes) {
      const tree = new ObjectTree(asset, client);
      await tree.download(await requireFile(tree, asset.name, underSchema(schema, entity), maxBytes), to);
    },
    destination: async ({ schema, entity }) =>
      `s3://${URL.canParse(asset.endpoint ?? "") ? new URL(asset.endpoint ?? "").host : ""}/${underSchema(schema, entity)}`,
    async stage(target, rows, session) {
      const folder = await mkdtemp(join(session.scratch, "upload-"));
      try {
        const change = await writeFiles({
          tree: new ObjectTree(asset, client, session),
          target,
          rows,
          session,
          folder,
        });
        const details = await requesting(asset, `write ${target.entity}`, () =>
          stageUploads(client, change, session),
        );
        return { rows: change.rows, details };
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },
    publish: onUploads("publish", completeUploads),
    outcome: onUploads("look for an upload", outcomeOfUploads),
    discard: onUploads("remove an upload", abortUploads),
    close: async () => client.destroy(),
  };
}
