import { paginateListObjectsV2, type S3Client } from "@aws-sdk/client-s3";
import type { ConnectionDocument } from "@sluice/documents";
import { type Executors, OnlyByWorker } from "../cluster/executors";
import { addressOf, type S3Asset } from "./client";

const PROVIDERS = "org.apache.hadoop.fs.s3a";

/** A bucket's own settings come before any that the cluster has, so nothing is left to those. */
function settingsFor(
  bucket: string,
  asset: S3Asset,
  connection?: ConnectionDocument,
): Record<string, string> {
  const own = {
    endpoint: asset.endpoint ?? "",
    "endpoint.region": asset.region || "us-east-1",
    "path.style.access": String(Boolean(asset.endpoint)),
    "connection.ssl.enabled": String(!asset.endpoint?.startsWith("http:")),
    "aws.credentials.provider": `${PROVIDERS}.${connection?.accessKey ? "Simple" : "Anonymous"}AWSCredentialsProvider`,
    "access.key": connection?.accessKey ?? "",
    "secret.key": connection?.secretKey ?? "",
    "security.credential.provider.path": "",
    "delegation.token.binding": "",
    "accesspoint.arn": "",
  };
  // Hadoop would put its own settings and environment there.
  if (Object.values(own).some((value) => value.includes("${")))
    throw new OnlyByWorker("Hadoop would misread a ${ in the connection's settings");
  return {
    ...Object.fromEntries(
      Object.entries(own).map(([key, value]) => [`fs.s3a.bucket.${bucket}.${key}`, value]),
    ),
    // The cache would hand these keys to other sessions, or theirs to this one.
    "fs.s3a.impl.disable.cache": "true",
    "hadoop.security.credential.provider.path": "",
  };
}

/** Lets one Spark session reach these objects as the connection does, and gives their addresses there. */
export async function s3aAddresses(
  names: readonly string[],
  executors: Executors,
  asset: S3Asset,
  connection?: ConnectionDocument,
): Promise<string[]> {
  if (asset.ca) throw new OnlyByWorker("the asset has a certificate authority of its own");
  for (const bucket of new Set(names.map((name) => addressOf(name).Bucket)))
    await executors.confide(settingsFor(bucket, asset, connection));
  return names.map((name) => `s3a://${name}`);
}

/** The size of each object under a folder, at any depth, by its path in the asset. */
export async function objectsUnder(client: S3Client, folder: string): Promise<Map<string, number>> {
  const { Bucket, Key } = addressOf(folder);
  const sizes = new Map<string, number>();
  for await (const page of paginateListObjectsV2({ client }, { Bucket, Prefix: `${Key}/` }))
    for (const object of page.Contents ?? []) sizes.set(`${Bucket}/${object.Key}`, object.Size ?? 0);
  return sizes;
}
