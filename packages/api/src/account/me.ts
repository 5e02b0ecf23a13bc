import { members, only, users, workspaces } from "@sluice/db";
import { and, eq, sql } from "drizzle-orm";
import { noInput } from "../inputs";
import { verb } from "../verb";

export const me = verb({
  rule: "signedIn",
  input: noInput,
  run: async ({ db, services, user, identity: { workspaceId } }) => ({
    user,
    signIn: {
      ...only(
        await db
          .select({
            password: sql<boolean>`${users.passwordHash} is not null`,
            linked: sql<boolean>`${users.externalId} is not null`,
          })
          .from(users)
          .where(eq(users.id, user.id)),
      ),
      /** The name of the server's single sign-on, if it has one. */
      provider: services.oidc?.name ?? null,
    },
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
