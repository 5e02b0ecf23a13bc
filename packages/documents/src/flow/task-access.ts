import { fail } from "@sluice/language";
import type { Lookup } from "@sluice/parameters";
import { listed } from "../collections";
import type { Access } from "../location";
import { type AssetDocument, TASK_ASSET_TYPES } from "../schema/asset";
import { documentId } from "../schema/document";
import type { TaskDocument } from "../schema/task";
import type { Workspace } from "../workspace";
import { under } from "./frames";
import { locateAccess } from "./locate";

type CallingType = "sql" | "http" | "email";
export type CallingTask<Type extends CallingType = CallingType> = Extract<
  TaskDocument,
  { type: CallingType }
> & { type: Type };

/** Access to an asset of one of these types. */
export interface Remote<Type extends AssetDocument["type"]> extends Access {
  readonly asset: Extract<AssetDocument, { type: Type }>;
}
export type TaskAccess<Type extends CallingType> = Remote<(typeof TASK_ASSET_TYPES)[Type][number]>;

/** The asset that a task talks to, which must suit its type. */
export function locateTaskAccess<Type extends CallingType>(
  workspace: Workspace,
  task: CallingTask<Type>,
  lookup: Lookup,
): TaskAccess<Type> {
  const at = { document: documentId(task) };
  const access = locateAccess(workspace, task, lookup, at);
  const { name, type } = access.asset;
  const fitting: readonly string[] = TASK_ASSET_TYPES[task.type];
  if (fitting.includes(type)) return access as TaskAccess<Type>;
  const message = `This task needs an asset of type ${listed(fitting, "or")}, and ${name} has the type ${type}.`;
  return fail({ code: "wrong_asset", message, at: under(at, task.asset ? "asset" : "connection") });
}
