import { Agent } from "node:https";
import { S3Client } from "@aws-sdk/client-s3";
import type { AssetDocument, ConnectionDocument } from "@sluice/documents";
import { fail, problemsOf } from "@sluice/language";

export type S3Asset = Extract<AssetDocument, { type: "s3" }>;

/** How many requests one connector has under way at a time. */
export const PARALLEL_REQUESTS = 16;

export const ACCESS_REFUSED = "sign_in_refused";

/** Every setting is given, so that the SDK never looks for the host's own credentials or endpoints. */
export function s3Client({ endpoint, region, ca }: S3Asset, connection?: ConnectionDocument): S3Client {
  // The version is pinned to one that supports Node 20, so its notice about later ones is only noise.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  return new S3Client({
    endpoint: endpoint || undefined,
    region: region || "us-east-1",
    forcePathStyle: Boolean(endpoint),
    followRegionRedirects: !endpoint,
    ignoreConfiguredEndpointUrls: true,
    defaultsMode: "standard",
    credentials: { accessKeyId: connection?.accessKey ?? "", secretAccessKey: connection?.secretKey ?? "" },
    ...(!connection?.accessKey && { signer: { sign: async (request) => request } }),
    // Many compatible servers refuse the newer checksums.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: {
      connectionTimeout: 10_000,
      socketTimeout: 120_000,
      httpsAgent: new Agent({ keepAlive: true, ca }),
    },
  });
}

/** A path's first folder is its bucket. */
export function addressOf(path: string): { Bucket: string; Key: string } {
  const [Bucket = "", ...rest] = path.split("/");
  return { Bucket, Key: rest.join("/") };
}

export function requireBucket(path: string): void {
  if (!path.includes("/"))
    fail({ code: "no_bucket", message: `${path} names no bucket.`, hint: "Give the bucket as the schema." });
}

export function statusOf(error: unknown): number | undefined {
  return (error as { $metadata?: { httpStatusCode?: number } }).$metadata?.httpStatusCode;
}

export function unlessMissing(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error;
  return undefined;
}

/** Reports a failure of the service or the network as a problem that names the asset. */
export async function requesting<T>(asset: S3Asset, what: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const { name, message, code } = error as NodeJS.ErrnoException;
    if (problemsOf(error) || name === "AbortError" || !(code || "$metadata" in (error as object)))
      throw error;
    const refused = statusOf(error) === 403 || statusOf(error) === 401;
    const cause =
      code === "ENOSPC" ? "the disk of this machine is full" : (message || code)?.replace(/\.$/, "");
    return fail({
      code: refused ? ACCESS_REFUSED : "asset_failed",
      message: `Could not ${what} in the asset ${asset.name}: ${refused ? `access was refused (${name})` : cause}.`,
      hint: refused
        ? "Check the connection's access key and secret key, and what they may reach."
        : undefined,
    });
  }
}
