import { documentId, documentsAffectedBy, renameParameter } from "@sluice/documents";
import * as z from "zod";
import { changeWorkspace } from "../change";
import { documentKey, name, yesNo } from "../inputs";
import { followParameter, refuseWhileRunning } from "../saved/follow";
import { verb } from "../verb";
import { applyEdit } from "./apply";

/** Rewrites every reference and override in one transaction. A dry run is the preview. */
export const renameStoredParameter = verb({
  rule: "editor",
  input: z.strictObject({
    ...documentKey,
    /** The source or target that declares it, if the document itself does not. */
    operator: name.optional(),
    parameter: name,
    to: name,
    dryRun: yesNo.optional(),
  }),
  run: (context, { operator, parameter, to, dryRun, ...key }) =>
    changeWorkspace(context, async (tx, before) => {
      const id = { name: parameter, document: documentId(key), operator };
      const edit = renameParameter(before, id, to);
      const applied = await applyEdit(tx, context, before, edit, {
        dryRun,
        note: `Renamed ${parameter} to ${to}`,
      });
      if (dryRun || to === parameter) return applied;
      await refuseWhileRunning(tx, context.workspace.id, edit.workspace);
      const affected = new Set([id.document, ...documentsAffectedBy(before, id)]);
      for (const each of edit.workspace.documents) {
        if (each.kind !== "flow" || !affected.has(documentId(each))) continue;
        await followParameter(tx, context.workspace.id, each, parameter, to);
      }
      return applied;
    }),
});
