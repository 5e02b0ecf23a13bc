import { environmentParameters as table } from "@sluice/db";
import { didYouMean, LIMITS } from "@sluice/language";
import { envName } from "@sluice/parameters";
import { and, eq, inArray } from "drizzle-orm";
import * as z from "zod";
import { audit, changeWorkspace } from "../change";
import { notFound } from "../errors";
import { name } from "../inputs";
import { verb } from "../verb";

export const deleteEnvironment = verb({
  rule: "admin",
  input: z.strictObject({ names: z.array(name).min(1).max(LIMITS.zipParameters) }),
  run: (context, input) =>
    changeWorkspace(context, async (tx, before) => {
      const known = new Set(before.environment.map((each) => each.name));
      const names = [...new Set(input.names.map((typed) => envName(typed)))];
      const unknown = names.find((each) => !known.has(each));
      if (unknown) notFound(`No environment parameter is named ${unknown}.`, didYouMean(unknown, known));
      await tx
        .delete(table)
        .where(and(eq(table.workspaceId, context.workspace.id), inArray(table.name, names)));
      await audit(
        tx,
        context,
        names.map((subject) => ({ action: "environment.delete", subject })),
      );
      return { deleted: names };
    }),
});
