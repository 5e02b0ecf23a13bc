import { savedValues } from "@sluice/db";
import { findDocument } from "@sluice/documents";
import { fail } from "@sluice/language";
import { type Declaration, parseValue } from "@sluice/parameters";
import * as z from "zod";
import { audit, changeWorkspace } from "../change";
import { notFound } from "../errors";
import { verb } from "../verb";
import { savedKey } from "./list";

/** A value under a key that no run would ever look up must not pass for saved. */
function requirePer({ name, per = [] }: Declaration, given: string): void {
  if ((per.length === 0) === (given === "")) return;
  fail({
    code: "invalid_input",
    message:
      per.length > 0
        ? `${name} has a saved value for each ${per.join(" and ")}: say which.`
        : `${name} has only one saved value.`,
    at: { parameter: name },
  });
}

/** A null value resets it, so that the next run starts from the default. */
export const setSaved = verb({
  rule: "editor",
  input: z.strictObject({ ...savedKey, value: z.string().nullable() }),
  run: (context, { value: given, ...key }) =>
    changeWorkspace(context, async (tx, workspace) => {
      const declaration =
        findDocument(workspace, "flow", key.flow)?.parameters?.find(
          (each) => each.name === key.parameter && each.inOut,
        ) ?? notFound(`The flow ${key.flow} has no in-out parameter named ${key.parameter}.`);
      requirePer(declaration, key.per);
      const savedAt = context.services.now().toISOString();
      const value = given === null ? null : parseValue(declaration, given, { referenceTime: savedAt }).text;
      const saved = { ...key, value, savedAt, savedBy: context.user.email };
      await tx.insert(savedValues).values({ ...saved, workspaceId: context.workspace.id });
      const action = value === null ? "saved.reset" : "saved.set";
      await audit(tx, context, [
        { action, subject: `${key.flow}.${key.parameter}`, details: { per: key.per, value } },
      ]);
      return saved;
    }),
});
