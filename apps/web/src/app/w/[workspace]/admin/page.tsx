import { redirect } from "next/navigation";
import { ENVIRONMENT_PATH, workspacePath } from "@/lib/routes";

export default async function AdminPage({
  params,
}: {
  params: Promise<{ workspace: string }>;
}): Promise<never> {
  redirect(workspacePath((await params).workspace) + ENVIRONMENT_PATH);
}
