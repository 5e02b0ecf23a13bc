import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  CreateBucketCommand,
  GetObjectCommand,
  ListMultipartUploadsCommand,
  ListObjectsV2Command,
  ListPartsCommand,
  PutObjectCommand,
  S3Client,
} from "@aws-sdk/client-s3";
import { requireProgram } from "./programs";
import type { Files } from "./scratch";
import { freePort, serverFolder, startServer } from "./server-process";

export interface S3Server {
  readonly endpoint: string;
  readonly accessKey: string;
  readonly secretKey: string;
  readonly client: S3Client;
  /** Creates a bucket with these objects and gives its name. */
  createBucket(objects?: Files): Promise<string>;
  stop(): Promise<void>;
}

/** A SeaweedFS of its own on loopback. Each of `teams` is a bucket, and a key `TEAM` with the secret `TEAM-secret` that reaches no other. */
export async function startS3({ teams = [] }: { teams?: readonly string[] } = {}): Promise<S3Server> {
  const folder = serverFolder();
  const [accessKey, secretKey] = ["test-access", "test/secret+key"];
  const identities = [
    { name: "test", credentials: [{ accessKey, secretKey }], actions: ["Admin", "Read", "Write", "List"] },
    ...teams.map((name) => ({
      name,
      credentials: [{ accessKey: name, secretKey: `${name}-secret` }],
      actions: ["Read", "Write", "List"].map((action) => `${action}:${name}`),
    })),
  ];
  writeFileSync(join(folder, "s3.json"), JSON.stringify({ identities }));
  const ports: Record<string, number> = {};
  for (const part of ["master", "volume", "filer", "s3"]) {
    for (const name of [`${part}.port`, `${part}.port.grpc`]) ports[name] = await freePort();
  }
  const endpoint = `http://127.0.0.1:${ports["s3.port"]}`;
  const client = new S3Client({
    endpoint,
    region: "us-east-1",
    forcePathStyle: true,
    credentials: { accessKeyId: accessKey, secretAccessKey: secretKey },
    requestChecksumCalculation: "WHEN_REQUIRED",
  });
  let buckets = 0;
  async function createBucket(objects: Files = {}): Promise<string> {
    const Bucket = `bucket-${++buckets}`;
    await client.send(new CreateBucketCommand({ Bucket }));
    await putObjects({ client }, Bucket, objects);
    return Bucket;
  }
  const settings =
    "-ip=127.0.0.1 -ip.bind=127.0.0.1 -dir=. -master.telemetry=false -master.raftHashicorp -master.volumeSizeLimitMB=1000 -volume.max=2000 -s3 -s3.config=s3.json -s3.port.iceberg=0";
  const stop = await startServer({
    command: requireProgram("S3"),
    args: [
      "server",
      ...settings.split(" "),
      ...Object.entries(ports).map(([name, port]) => `-${name}=${port}`),
    ],
    folder,
    probe: () => createBucket({ probe: "x".repeat(10_000) }),
  });
  for (const Bucket of teams) await client.send(new CreateBucketCommand({ Bucket }));
  return { endpoint, accessKey, secretKey, client, createBucket, stop: () => (client.destroy(), stop()) };
}

export async function putObjects(
  { client }: Pick<S3Server, "client">,
  Bucket: string,
  objects: Files,
): Promise<void> {
  const [first, ...others] = Object.entries(objects).map(
    ([Key, Body]) => new PutObjectCommand({ Bucket, Key, Body }),
  );
  // SeaweedFS now and then answers with an internal error when a bucket's first objects come at once.
  if (first) await client.send(first);
  await Promise.all(others.map((put) => client.send(put)));
}

/** When each of a small bucket's objects was written. */
export async function objectsIn({ client }: S3Server, Bucket: string): Promise<Map<string, Date>> {
  const { Contents = [] } = await client.send(new ListObjectsV2Command({ Bucket }));
  return new Map(Contents.map(({ Key, LastModified }) => [Key!, LastModified!]));
}

export async function textOf({ client }: S3Server, Bucket: string, Key: string): Promise<string> {
  return (await client.send(new GetObjectCommand({ Bucket, Key }))).Body!.transformToString();
}

/** The keys of unfinished uploads that take up space. */
export async function uploadsWithParts({ client }: S3Server, Bucket: string): Promise<string[]> {
  const { Uploads = [] } = await client.send(new ListMultipartUploadsCommand({ Bucket }));
  const keys: string[] = [];
  for (const { Key, UploadId } of Uploads) {
    const listed = await client.send(new ListPartsCommand({ Bucket, Key, UploadId })).catch(() => undefined);
    if (listed?.Parts?.length) keys.push(Key!);
  }
  return keys;
}
