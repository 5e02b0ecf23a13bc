import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { SetUp } from "@/features/account/set-up";
import { type SearchParams, services } from "@/lib/server";

export default async function SetUpPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const { token } = await searchParams;
  const api = await services().caller(undefined);
  if (!(await api.account.setupStatus()).needed) redirect("/");
  return <SetUp token={typeof token === "string" ? token : undefined} />;
}
