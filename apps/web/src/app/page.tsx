import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { LAST_WORKSPACE_COOKIE, workspacePath } from "@/lib/routes";
import { signedInCaller } from "@/lib/server";

export default async function StartPage(): Promise<never> {
  const api = (await signedInCaller()) ?? redirect("/sign-in");
  const { workspaces } = await api.account.me();
  const last = (await cookies()).get(LAST_WORKSPACE_COOKIE)?.value;
  const workspace = workspaces.find(({ name }) => name === last) ?? workspaces[0];
  redirect(workspace ? workspacePath(workspace.name) : "/new");
}
