import {
  CalendarClock,
  CirclePlay,
  House,
  Library,
  ListChecks,
  type LucideIcon,
  Network,
  Settings,
  Variable,
  Workflow,
} from "lucide-react";
import { ENVIRONMENT_PATH } from "@/lib/routes";

export interface Destination {
  readonly label: string;
  /** Inside the workspace. */
  readonly path: string;
  readonly icon: LucideIcon;
}

export const NAVIGATION: readonly { readonly group?: string; readonly items: readonly Destination[] }[] = [
  { items: [{ label: "Home", path: "", icon: House }] },
  {
    group: "Build",
    items: [
      { label: "Flows", path: "/flows", icon: Workflow },
      { label: "Library", path: "/library", icon: Library },
      { label: "Tasks", path: "/tasks", icon: ListChecks },
      { label: "Plans", path: "/plans", icon: Network },
    ],
  },
  {
    group: "Operate",
    items: [
      { label: "Schedules", path: "/schedules", icon: CalendarClock },
      { label: "Runs", path: "/runs", icon: CirclePlay },
    ],
  },
  {
    group: "Workspace",
    items: [
      { label: "Parameters", path: "/parameters", icon: Variable },
      { label: "Admin", path: "/admin", icon: Settings },
    ],
  },
];

/** The tabs of the admin console. Every member may read those that are not `adminOnly`. */
export const ADMIN_PAGES: readonly {
  readonly label: string;
  readonly path: string;
  readonly adminOnly?: boolean;
}[] = [
  { label: "Environment parameters", path: ENVIRONMENT_PATH },
  { label: "Assets and connections", path: "/admin/assets" },
  { label: "Members", path: "/admin/members", adminOnly: true },
  { label: "Audit log", path: "/admin/audit", adminOnly: true },
];
