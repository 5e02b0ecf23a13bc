"use client";

import type { ReactNode } from "react";
import { createApiClient } from "@/lib/api";
import { Field } from "@/ui/field";
import { Input } from "@/ui/input";
import { AccountForm } from "./account-form";
import { AccountFrame } from "./account-frame";
import { NewPasswordField } from "./new-password-field";
import { signInWithPassword } from "./session";

export function SetUp({ token }: { token: string | undefined }): ReactNode {
  if (!token) {
    return (
      <AccountFrame
        title="Open the set-up link"
        description="This server has no admin yet. To create one, open the one-time link that was printed in the terminal when the server started."
      />
    );
  }
  const setUp = async (field: (name: string) => string): Promise<string> => {
    const [email, password] = [field("email"), field("password")];
    await createApiClient().account.setUp.mutate({ token, name: field("name"), email, password });
    await signInWithPassword(email, password);
    return "/";
  };
  return (
    <AccountFrame
      title="Create the first admin"
      description="This account creates workspaces and invites everyone else."
    >
      <AccountForm action="Create account" onSubmit={setUp}>
        <Field label="Name" optional>
          <Input name="name" autoComplete="name" autoFocus />
        </Field>
        <Field label="Email">
          <Input name="email" type="email" autoComplete="username" required />
        </Field>
        <NewPasswordField />
      </AccountForm>
    </AccountFrame>
  );
}
