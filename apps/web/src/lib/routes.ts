import type { DocumentKind } from "@sluice/documents";
import type { Place } from "@sluice/language";
import {
  CalendarClock,
  Database,
  KeyRound,
  ListChecks,
  type LucideIcon,
  Network,
  Table2,
  Workflow,
} from "lucide-react";

interface KindLook {
  readonly label: string;
  readonly icon: LucideIcon;
  /** Its page, inside the workspace. */
  readonly path: (encodedName: string) => string;
}

export const KINDS: Record<DocumentKind, KindLook> = {
  flow: { label: "Flow", icon: Workflow, path: (name) => `/flows/${name}` },
  dataset: { label: "Dataset", icon: Table2, path: (name) => `/library/${name}` },
  task: { label: "Task", icon: ListChecks, path: (name) => `/tasks/${name}` },
  plan: { label: "Plan", icon: Network, path: (name) => `/plans/${name}` },
  schedule: { label: "Schedule", icon: CalendarClock, path: (name) => `/schedules/${name}` },
  asset: { label: "Asset", icon: Database, path: (name) => `/admin/assets?asset=${name}` },
  connection: { label: "Connection", icon: KeyRound, path: (name) => `/admin/assets?connection=${name}` },
};

export const ENVIRONMENT_PATH = "/admin/environment";
export const LAST_WORKSPACE_COOKIE = "sluice.workspace";

export function workspacePath(name: string): string {
  return `/w/${encodeURIComponent(name)}`;
}

export function documentPath({ kind, name }: { readonly kind: DocumentKind; readonly name: string }): string {
  return KINDS[kind].path(encodeURIComponent(name));
}

/** Reads a `kind/name`. */
export function parseDocumentId(id: string | undefined): { kind: DocumentKind; name: string } | undefined {
  const [kind = "", name] = id?.split("/") ?? [];
  return name !== undefined && Object.hasOwn(KINDS, kind) ? { kind: kind as DocumentKind, name } : undefined;
}

/** The page of a place's document, with its operator or step selected. */
export function placePath(at: Place = {}): string | undefined {
  const document = parseDocumentId(at.document);
  if (!document) return undefined;
  const path = documentPath(document);
  if (document.kind === "flow" && at.operator) return `${path}?operator=${encodeURIComponent(at.operator)}`;
  if (document.kind === "plan" && at.step) return `${path}?step=${encodeURIComponent(at.step)}`;
  return path;
}
