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
  const query = await searchParams;
  const next = localPath(query.next);
  const error = typeof query.error === "string" ? query.error : undefined;
  if (!error && (await signedInCaller())) redirect(next);
  const api = await services().caller(undefined);
  if ((await api.account.setupStatus()).needed) redirect("/setup");
  return <SignIn next={next} provider={services().oidc?.name} error={error} />;
}
