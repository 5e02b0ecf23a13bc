import type { ReactNode } from "react";
import { AccountFrame } from "@/features/account/account-frame";
import { Join } from "@/features/account/join";
import { problemsIn, problemText } from "@/lib/errors";
import { currentSession, type SearchParams, services } from "@/lib/server";

export default async function JoinPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactNode> {
  const token = String((await searchParams).token ?? "");
  const user = await services().userOf(await currentSession());
  return (await services().caller(undefined)).invitations.lookUp({ token }).then(
    (invitation) => (
      <Join token={token} invitation={invitation} signedInAs={user?.email} provider={services().oidc?.name} />
    ),
    (error: Error) => (
      <AccountFrame title="This link does not work" description={problemText(problemsIn(error.cause)[0])} />
    ),
  );
}
