import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { SignIn } from "@/features/account/sign-in";
import { localPath } from "@/lib/local-path";
import { type SearchParams, services, signedInCaller } from "@/lib/server";

export default async function SignInPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const next = localPath((await searchParams).next);
  if (await signedInCaller()) redirect(next);
  const api = await services().caller(undefined);
  if ((await api.account.setupStatus()).needed) redirect("/setup");
  return <SignIn next={next} />;
}
