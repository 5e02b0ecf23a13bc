import { type _Object, paginateListObjectsV2, type S3Client } from "@aws-sdk/client-s3";
import { folderOf } from "../files/file-tree";
import { addressOf } from "./client";

export interface FolderListing {
  readonly folders: Set<string>;
  /** By their names in the folder. */
  readonly objects: Map<string, _Object>;
}

/** What lies in a folder, by its path. With `whole`, also in each folder below, at 1,000 objects to a request. */
export async function listFolders(
  client: S3Client,
  { folder, prefix, whole }: { readonly folder: string; readonly prefix: string; readonly whole: boolean },
  options: { readonly abortSignal?: AbortSignal },
): Promise<Map<string, FolderListing>> {
  const { Bucket, Key } = addressOf(folder);
  const listings = new Map<string, FolderListing>([[folder, { folders: new Set(), objects: new Map() }]]);
  function listingOf(path: string): FolderListing {
    let listing = listings.get(path);
    if (!listing) {
      listings.set(path, (listing = { folders: new Set(), objects: new Map() }));
      const parent = folderOf(path.slice(0, -1));
      listingOf(parent).folders.add(path.slice(parent.length, -1));
    }
    return listing;
  }
  const request = { Bucket, Prefix: Key + prefix, Delimiter: whole ? undefined : "/" };
  for await (const page of paginateListObjectsV2({ client }, request, options)) {
    for (const { Prefix = "" } of page.CommonPrefixes ?? [])
      listingOf(folder).folders.add(Prefix.slice(Key.length, -1));
    for (const object of page.Contents ?? []) {
      const path = `${Bucket}/${object.Key}`;
      const { objects } = listingOf(folderOf(path));
      // A key that ends in a slash is what consoles create for a folder.
      if (!path.endsWith("/")) objects.set(path.slice(folderOf(path).length), object);
    }
  }
  return listings;
}
