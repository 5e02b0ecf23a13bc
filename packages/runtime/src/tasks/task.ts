import {
  type Access,
  type AssetDocument,
  documentId,
  locateAccess,
  scopeOf,
  type TaskDocument,
} from "@sluice/documents";
import type { Lookup } from "@sluice/parameters";
import type { Attempt } from "../attempt";
import { refuse, refusing } from "../failure";
import { acceptValues, type Values } from "../values";

export type TaskOf<Type extends TaskDocument["type"]> = Extract<TaskDocument, { type: Type }>;

export interface Remote<Type extends AssetDocument["type"]> extends Access {
  readonly asset: Extract<AssetDocument, { type: Type }>;
}

/** Accepts a task's values, and finds the asset that it talks to, which must be of one of these types. */
export function prepareTask<Type extends AssetDocument["type"]>(
  task: TaskOf<"sql" | "http" | "email">,
  types: readonly Type[],
  attempt: Attempt,
  values: Values,
): { lookup: Lookup; access: Remote<Type> } {
  acceptValues(values, attempt);
  const { snapshot } = attempt.launch;
  return refusing(() => {
    const lookup = values.resolution.lookupFrom(scopeOf(snapshot, task.name).frames[0]!.id);
    const access = locateAccess(snapshot, task, lookup, { document: documentId(task) });
    const { name, type } = access.asset;
    if (!types.includes(type as Type)) {
      const message = `A task of type ${task.type} needs an asset of type ${types.join(" or ")}, but ${name} is of type ${type}.`;
      refuse({ code: "wrong_asset_type", message });
    }
    return { lookup, access: access as Remote<Type> };
  });
}

/**
 * Does something that cannot be taken back or looked up afterwards. The journal notes it first, so that
 * a run which takes over after a crash stops and says so instead of doing it twice.
 */
export async function atMostOnce(attempt: Attempt, work: () => Promise<void>): Promise<void> {
  const { store, runId, record } = attempt;
  const intent = { run: runId, locks: [], environment: [], targets: [], saves: [] };
  await store.commit({ ...intent, effect: true });
  try {
    attempt.signal.throwIfAborted();
    await work();
  } catch (error) {
    await store.abandon(runId);
    throw error;
  }
  await store.commit({ ...intent, values: record.values });
  await store.complete(runId);
}
