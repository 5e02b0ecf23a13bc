"use client";

import type { ApiOutputs } from "@sluice/api";
import type { ReactNode } from "react";
import { createApiClient } from "@/lib/api";
import { workspacePath } from "@/lib/routes";
import { Button, LinkButton } from "@/ui/button";
import { Field } from "@/ui/field";
import { Input } from "@/ui/input";
import { Notice } from "@/ui/notice";
import { AccountForm } from "./account-form";
import { AccountFrame } from "./account-frame";
import { NewPasswordField } from "./new-password-field";
import { ProviderButton } from "./provider-button";
import { leave, signInWithPassword } from "./session";

interface JoinProps {
  token: string;
  invitation: ApiOutputs["invitations"]["lookUp"];
  signedInAs?: string;
  provider?: string;
}

function WayIn({
  token,
  invitation: { email, workspace, hasAccount },
  signedInAs,
  provider,
}: JoinProps): ReactNode {
  const here = `/join?${new URLSearchParams({ token })}`;
  async function accept(field: (name: string) => string): Promise<string> {
    const account = hasAccount ? undefined : { name: field("name"), password: field("password") };
    await createApiClient().invitations.accept.mutate({ token, ...account });
    if (account) await signInWithPassword(email, account.password);
    return workspacePath(workspace);
  }
  if (signedInAs !== undefined && signedInAs !== email) {
    return (
      <>
        <Notice tone="warning">You are signed in as {signedInAs}.</Notice>
        <Button onClick={() => void leave(here)}>Sign out and go on</Button>
      </>
    );
  }
  if (hasAccount && signedInAs === undefined) {
    return (
      <LinkButton variant="primary" href={`/sign-in?${new URLSearchParams({ next: here })}`}>
        Sign in to accept
      </LinkButton>
    );
  }
  return (
    <>
      {provider && !hasAccount && <ProviderButton provider={provider} next={workspacePath(workspace)} />}
      <AccountForm action="Join workspace" onSubmit={accept}>
        {!hasAccount && (
          <>
            <input type="email" autoComplete="username" value={email} readOnly hidden />
            <Field label="Name" optional>
              <Input name="name" autoComplete="name" autoFocus />
            </Field>
            <NewPasswordField />
          </>
        )}
      </AccountForm>
    </>
  );
}

export function Join(props: JoinProps): ReactNode {
  const { workspace, invitedBy, email, role } = props.invitation;
  return (
    <AccountFrame
      title={`Join ${workspace}`}
      description={`${invitedBy} invited ${email} with the role ${role}.`}
    >
      <WayIn {...props} />
    </AccountFrame>
  );
}
