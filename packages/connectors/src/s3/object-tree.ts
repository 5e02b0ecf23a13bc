import { createWriteStream } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import {
  GetObjectCommand,
  HeadObjectCommand,
  paginateListBuckets,
  paginateListObjectsV2,
  type S3Client,
} from "@aws-sdk/client-s3";
import { fail } from "@sluice/language";
import pLimit from "p-limit";
import type { Session } from "../connector";
import type { FileEntry, FileTree, Listing } from "../files/file-tree";
import { addressOf, PARALLEL_REQUESTS, requesting, type S3Asset, statusOf, unlessMissing } from "./client";

/** Buckets and their objects as folders and files. It remembers what it saw, and downloads only that version. */
export class ObjectTree implements FileTree {
  readonly previewBytes = 32 * 2 ** 20;
  private readonly seen = new Map<string, FileEntry>();
  private readonly limit = pLimit(PARALLEL_REQUESTS);
  private readonly asset: S3Asset;
  private readonly client: S3Client;
  private readonly session?: Session;

  constructor(asset: S3Asset, client: S3Client, session?: Session) {
    this.asset = asset;
    this.client = client;
    this.session = session;
  }

  private request<T>(what: string, work: (options: { abortSignal?: AbortSignal }) => Promise<T>): Promise<T> {
    return this.limit(() => requesting(this.asset, what, () => work({ abortSignal: this.session?.signal })));
  }

  private remember(name: string, bytes = 0, identity = "", modified?: Date): FileEntry {
    const file = { name, kind: "file", bytes, identity, modified: modified?.toISOString() } as const;
    this.seen.set(name, file);
    return file;
  }

  list(folder: string, prefix = ""): Promise<Listing> {
    const { client } = this;
    const { Bucket, Key } = addressOf(folder);
    return this.request(`list ${folder || "the buckets"}`, async (options) => {
      const listing = { folders: [] as string[], files: [] as string[] };
      if (!Bucket) {
        for await (const page of paginateListBuckets({ client }, {}, options)) {
          for (const { Name } of page.Buckets ?? []) if (Name) listing.folders.push(Name);
        }
        return listing;
      }
      for await (const page of paginateListObjectsV2(
        { client },
        { Bucket, Prefix: Key + prefix, Delimiter: "/" },
        options,
      )) {
        for (const { Prefix = "" } of page.CommonPrefixes ?? [])
          listing.folders.push(Prefix.slice(Key.length, -1));
        for (const object of page.Contents ?? []) {
          const name = object.Key?.slice(Key.length);
          // An empty name is the marker that consoles create for a folder.
          if (!name) continue;
          listing.files.push(name);
          this.remember(folder + name, object.Size, object.ETag, object.LastModified);
        }
      }
      return listing;
    });
  }

  async describe(paths: readonly string[]): Promise<FileEntry[]> {
    const look = (path: string): Promise<FileEntry | undefined> =>
      this.request(`find ${path}`, async (options) => {
        if (!addressOf(path).Key)
          fail({
            code: "no_bucket",
            message: `${path} names no bucket.`,
            hint: "Give the bucket as the schema.",
          });
        const head = await this.client
          .send(new HeadObjectCommand(addressOf(path)), options)
          .catch(unlessMissing);
        return head && this.remember(path, head.ContentLength, head.ETag, head.LastModified);
      });
    const files = await Promise.all(paths.map(async (path) => this.seen.get(path) ?? look(path)));
    return files.filter((file) => file !== undefined);
  }

  download({ name, identity }: FileEntry, to: string): Promise<void> {
    return this.request(`read ${name}`, async (options) => {
      const { Body } = await this.client
        .send(new GetObjectCommand({ ...addressOf(name), IfMatch: identity }), options)
        .catch((error) => {
          if (statusOf(error) !== 412 && statusOf(error) !== 404) throw error;
          return fail({ code: "input_changed", message: `${name} changed while it was being read.` });
        });
      await pipeline(Body as Readable, createWriteStream(to), { signal: options.abortSignal });
    });
  }

  localise(files: readonly FileEntry[]): Promise<string[]> {
    return Promise.all(
      files.map(async (file) => {
        const extension = /(\.\w{1,8}){0,2}$/.exec(file.name)?.[0] ?? "";
        const path = join(this.session?.scratch ?? "", crypto.randomUUID() + extension);
        await this.download(file, path);
        return path;
      }),
    );
  }
}
