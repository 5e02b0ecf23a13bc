import { type AssetDocument, TASK_ASSET_TYPES, type TaskDocument } from "@sluice/documents";
import { ArrowRightLeft, Database, Globe, type LucideIcon, Mail, Sparkles, Workflow } from "lucide-react";

export type TaskType = TaskDocument["type"];
export type TaskOf<Type extends TaskType> = Extract<TaskDocument, { type: Type }>;

interface TaskLook<Type extends TaskType> {
  readonly label: string;
  readonly description: string;
  readonly icon: LucideIcon;
  /** The assets that it can work with. */
  readonly assetTypes?: readonly AssetDocument["type"][];
  /** The keys that a new one starts with. */
  readonly start: Omit<TaskOf<Type>, "kind" | "name" | "type">;
  readonly summary: (task: TaskOf<Type>) => string | undefined;
}

export const TASK_TYPES: { readonly [Type in TaskType]: TaskLook<Type> } = {
  flow: {
    label: "Flow",
    description: "Runs a flow with its own values, parameter file and retries.",
    icon: Workflow,
    start: { flow: "" },
    summary: ({ flow }) => flow,
  },
  load: {
    label: "Load",
    description: "Copies files or tables from one place to another.",
    icon: ArrowRightLeft,
    assetTypes: TASK_ASSET_TYPES.load,
    start: { from: {}, to: { mode: "create" } },
    summary: ({ from, to }) =>
      [from, to].flatMap((place) => place.asset ?? place.connection ?? []).join(" → "),
  },
  sql: {
    label: "SQL",
    description: "Runs a script on a database, in one transaction.",
    icon: Database,
    assetTypes: TASK_ASSET_TYPES.sql,
    start: { sql: "" },
    summary: ({ asset, connection }) => asset ?? connection,
  },
  http: {
    label: "HTTP",
    description: "Calls a web service, and can wait for its job to end.",
    icon: Globe,
    assetTypes: TASK_ASSET_TYPES.http,
    start: {},
    summary: ({ asset, connection, path = "" }) => `${asset ?? connection ?? ""}${path}`,
  },
  email: {
    label: "Email",
    description: "Sends a message, such as an alert after a failure.",
    icon: Mail,
    assetTypes: TASK_ASSET_TYPES.email,
    start: { to: [""], subject: "" },
    summary: ({ to }) => [to].flat().join(", "),
  },
  spark: {
    label: "Spark",
    description: "Submits your own Spark application, if the server allows it.",
    icon: Sparkles,
    start: { application: "" },
    summary: ({ application }) => application,
  },
};

export function summaryOf<Type extends TaskType>(task: TaskOf<Type> & { type: Type }): string | undefined {
  return TASK_TYPES[task.type as Type].summary(task);
}
