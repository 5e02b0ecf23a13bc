import type { Answer, InquiryKind, Question } from "@sluice/compiler";
import type { Database, Keys } from "@sluice/db";
import type { AssetDocument, Workspace } from "@sluice/documents";
import type { Logger } from "pino";

/** Where a workspace keeps its files. */
export interface WorkspaceFolders {
  /** Its own storage. A folder asset's relative `path` starts here. */
  readonly baseDirectory: string;
  readonly workDirectory: string;
}

export interface OidcSettings {
  /** What the sign-in button calls it. */
  readonly name: string;
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
}

/** What the server hands to the API. */
export interface Services {
  readonly database: Database;
  readonly keys: Keys;
  readonly logger: Logger;
  readonly version: string;
  readonly uploadLimitBytes: number;
  readonly oidc?: OidcSettings;
  now(): Date;
  foldersOf(workspaceId: string): WorkspaceFolders;
  sampleProject(today: string): readonly { readonly path: string; readonly text: string }[];
  /** Where a path inside a folder asset is on disk. It refuses one that leaves the asset or the allowed roots. */
  placeInFolder(file: {
    readonly workspaceId: string;
    readonly workspace: Workspace;
    readonly asset: Extract<AssetDocument, { type: "folder" }>;
    readonly path: string;
  }): Promise<string>;
  /** Answered in a child process, and given up when `signal` aborts. */
  inquire<Kind extends InquiryKind>(
    kind: Kind,
    question: Question<Kind>,
    asker: { readonly workspaceId: string; readonly signal: AbortSignal },
  ): Promise<Answer<Kind>>;
}
