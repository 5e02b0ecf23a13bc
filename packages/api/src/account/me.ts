import { members, workspaces } from "@sluice/db";
import { and, eq } from "drizzle-orm";
import { noInput } from "../inputs";
import { verb } from "../verb";

export const me = verb({
  rule: "signedIn",
  input: noInput,
  run: async ({ db, user, identity: { workspaceId } }) => ({
    user,
    workspaces: await db
      .select({ name: workspaces.name, role: members.role })
      .from(members)
      .innerJoin(workspaces, eq(workspaces.id, members.workspaceId))
      .where(
        and(eq(members.userId, user.id), workspaceId === null ? undefined : eq(workspaces.id, workspaceId)),
      )
      .orderBy(workspaces.name),
  }),
});
