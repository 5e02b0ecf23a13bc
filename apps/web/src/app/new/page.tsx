import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { NewWorkspace, NoWorkspace } from "@/features/account/new-workspace";
import { signedInCaller } from "@/lib/server";

export default async function NewWorkspacePage(): Promise<ReactNode> {
  const api = (await signedInCaller()) ?? redirect("/sign-in");
  const { user, workspaces } = await api.account.me();
  if (user.serverAdmin) return <NewWorkspace first={workspaces.length === 0} />;
  return workspaces.length > 0 ? redirect("/") : <NoWorkspace email={user.email} />;
}
