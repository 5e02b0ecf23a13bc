"use client";

import type { ApiOutputs } from "@sluice/api";
import { type Role, roleAllows } from "@sluice/api/shared";
import { type Document, documentId, type Edit, type Workspace } from "@sluice/documents";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { createContext, use, useMemo } from "react";
import { useTRPC } from "./api";
import { workspacePath } from "./routes";

export type Me = ApiOutputs["account"]["me"];
export type LoadedWorkspace = Workspace & Pick<ApiOutputs["workspaces"]["get"], "name" | "role" | "versions">;

export const WorkspaceContext = createContext<{ me: Me; workspace: LoadedWorkspace } | undefined>(undefined);

export function useMe(): Me {
  return use(WorkspaceContext)!.me;
}

/** The whole workspace, for the pure packages to check, resolve and compile. It is fetched again after every change. */
export function useWorkspace(): LoadedWorkspace {
  return use(WorkspaceContext)!.workspace;
}

export interface Membership {
  /** The workspace's name. */
  readonly name: string;
  readonly role: Role;
  readonly can: (needed: Role) => boolean;
  /** The address of a path inside the workspace, such as `/runs`. */
  readonly href: (path: string) => string;
}

export function useMembership(): Membership {
  const { name, role } = useWorkspace();
  return useMemo(
    () => ({
      name,
      role,
      can: (needed) => roleAllows(role, needed),
      href: (path) => workspacePath(name) + path,
    }),
    [name, role],
  );
}

/**
 * Saves a document, and throws if someone has changed it since `expectedRevision` (null for a new one).
 * That is by default the revision now loaded: an editor that keeps a draft passes the one it started from.
 */
export function useSaveDocument(): (
  document: Document,
  expectedRevision?: number | null,
) => Promise<ApiOutputs["documents"]["save"]> {
  const { versions } = useWorkspace();
  const { mutateAsync } = useMutation(useTRPC().documents.save.mutationOptions());
  return (document, expectedRevision = versions[documentId(document)]?.revision ?? null) =>
    mutateAsync({ document, expectedRevision });
}

/** Applies an edit to the workspace as it was last fetched, and saves all that it changes in one transaction. */
export function useSaveEdit(): (edit: (workspace: Workspace) => Edit, note?: string) => Promise<unknown> {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const { mutateAsync } = useMutation(trpc.documents.saveMany.mutationOptions());
  return (edit, note) => {
    const workspace = queries.getQueryData(trpc.workspaces.get.queryKey())!;
    const save = edit(workspace).documents.map((document) => ({
      document,
      expectedRevision: workspace.versions[documentId(document)]?.revision ?? null,
    }));
    return mutateAsync({ save, note });
  };
}
