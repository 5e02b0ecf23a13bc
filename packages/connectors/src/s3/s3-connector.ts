import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { ListBucketsCommand } from "@aws-sdk/client-s3";
import type { ConnectionDocument } from "@sluice/documents";
import type { Connector, Receipt } from "../connector";
import { browseFiles } from "../files/browse-files";
import { openFileSource } from "../files/file-source";
import { requireFile, underSchema } from "../files/file-tree";
import { writeFiles } from "../files/write/write-files";
import { MARKER_PREFIX } from "./change-markers";
import { requesting, requireBucket, type S3Asset, s3Client } from "./client";
import { ObjectTree } from "./object-tree";
import { discard, outcomeOf, publish, type StagedChange } from "./publish";
import { putObject } from "./put-object";
import { stageUploads } from "./uploads";

const stagedOf = ({ details }: Receipt): StagedChange => details as StagedChange;

export async function openS3({
  asset,
  connection,
}: {
  readonly asset: S3Asset;
  readonly connection?: ConnectionDocument;
}): Promise<Connector> {
  const client = s3Client(asset, connection);
  /** What this process has done with its own changes, by mark. Asking S3 takes a request for each object. */
  const known = new Map<string, "staged" | "published">();

  return {
    async test() {
      await requesting(asset, "list the buckets", () =>
        client.send(new ListBucketsCommand()).catch((error: Error) => {
          // A key may be granted single buckets. A wrong one is refused under other names.
          if (error.name !== "AccessDenied" || !connection?.accessKey) throw error;
        }),
      );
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
    put: (file, session) => putObject(asset, client, file, session),
    destination: async ({ schema, entity }) =>
      `s3://${URL.canParse(asset.endpoint ?? "") ? new URL(asset.endpoint ?? "").host : ""}/${underSchema(schema, entity)}`,
    stage: (target, rows, session) =>
      requesting(asset, `write ${target.entity}`, async () => {
        const name = underSchema(target.schema, target.entity);
        requireBucket(name);
        const folder = await mkdtemp(join(session.scratch, "upload-"));
        try {
          const tree = new ObjectTree(asset, client, session);
          const { puts, removes, rows: count } = await writeFiles({ tree, target, rows, session, folder });
          const mark = crypto.randomUUID();
          const uploads = await stageUploads(client, puts, mark, session);
          const marker = puts.length + removes.length > 1 ? name + MARKER_PREFIX + mark : undefined;
          known.set(mark, "staged");
          return { rows: count, details: { mark, uploads, removes, marker } satisfies StagedChange };
        } finally {
          await rm(folder, { recursive: true, force: true });
        }
      }),
    async publish(receipt) {
      const staged = stagedOf(receipt);
      const untouched = known.get(staged.mark) === "staged";
      known.delete(staged.mark);
      await requesting(asset, "publish", () => publish(client, staged, untouched));
      known.set(staged.mark, "published");
    },
    async outcome(receipt) {
      const staged = stagedOf(receipt);
      return (
        known.get(staged.mark) ?? requesting(asset, "look for an upload", () => outcomeOf(client, staged))
      );
    },
    async discard(receipt) {
      const staged = stagedOf(receipt);
      if (known.get(staged.mark) === "published") return;
      known.delete(staged.mark);
      await requesting(asset, "remove an upload", () => discard(client, staged));
    },
    close: async () => client.destroy(),
  };
}
