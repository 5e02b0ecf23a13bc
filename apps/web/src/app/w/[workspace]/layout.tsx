import { WORKSPACE_NAME } from "@sluice/api/shared";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { preload } from "react-dom";
import { WorkspaceGate } from "@/features/shell/workspace-gate";
import { ApiProvider } from "@/lib/api";
import { firstRequests } from "@/lib/first-requests";

export default async function WorkspaceLayout({
  params,
  children,
}: {
  params: Promise<{ workspace: string }>;
  children: ReactNode;
}): Promise<ReactNode> {
  const { workspace } = await params;
  if (!WORKSPACE_NAME.test(workspace)) notFound();
  for (const address of firstRequests(workspace)) preload(address, { as: "fetch", crossOrigin: "anonymous" });
  return (
    <ApiProvider key={workspace} workspace={workspace}>
      <WorkspaceGate>{children}</WorkspaceGate>
    </ApiProvider>
  );
}
