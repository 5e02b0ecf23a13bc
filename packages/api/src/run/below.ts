import { runs } from "@sluice/db";
import type { InputRecord, RunBelow } from "@sluice/documents";
import { inArray } from "drizzle-orm";
import * as z from "zod";
import { verb } from "../verb";
import { findSummary, runId } from "./find";
import { visibleValues } from "./visible";

const MOST_RUNS = 500;

/** The values and inputs of the runs that a plan, a sweep or a backfill started, at any depth. */
export const listRunsBelow = verb({
  rule: "viewer",
  input: z.strictObject({ id: runId }),
  async run(context, { id }) {
    await findSummary(context, id);
    const items: (RunBelow & { readonly inputs: readonly InputRecord[] })[] = [];
    for (let parents = new Map([[id, [] as string[]]]); parents.size > 0;) {
      const room = MOST_RUNS - items.length;
      const children = await context.db
        .select({
          id: runs.id,
          kind: runs.kind,
          step: runs.step,
          parentId: runs.parentId,
          launch: runs.launch,
          explanation: runs.explanation,
          outcome: runs.outcome,
        })
        .from(runs)
        .where(inArray(runs.parentId, [...parents.keys()]))
        .orderBy(runs.position)
        .limit(room + 1);
      const plans = new Map<string, string[]>();
      for (const child of children.slice(0, room)) {
        // An alarm is no part of the work, and its key has the time.
        if (child.launch.error !== undefined) continue;
        const keys = [...parents.get(child.parentId!)!, child.step ?? child.launch.target];
        const { explanation } = await visibleValues(context, child);
        const parameters = (explanation?.parameters ?? []).filter(({ step }) => step === undefined);
        items.push({ id: child.id, keys, parameters, inputs: child.outcome?.inputs ?? [] });
        if (child.kind === "plan") plans.set(child.id, keys);
      }
      if (children.length > room) return { items, more: true };
      parents = plans;
    }
    return { items, more: false };
  },
});
