import type { ReactNode } from "react";
import { ResetPassword } from "@/features/account/reset-password";
import type { SearchParams } from "@/lib/server";

export default async function ResetPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  return <ResetPassword token={String((await searchParams).token ?? "")} />;
}
