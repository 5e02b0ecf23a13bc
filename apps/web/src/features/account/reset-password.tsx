"use client";

import type { ReactNode } from "react";
import { createApiClient } from "@/lib/api";
import { AccountForm } from "./account-form";
import { AccountFrame } from "./account-frame";
import { NewPasswordField } from "./new-password-field";
import { signInWithPassword } from "./session";

export function ResetPassword({ token }: { token: string }): ReactNode {
  async function reset(field: (name: string) => string): Promise<string> {
    const password = field("password");
    const { email } = await createApiClient().account.resetPassword.mutate({ token, password });
    await signInWithPassword(email, password);
    return "/";
  }
  return (
    <AccountFrame title="Set a new password" description="You will be signed out everywhere else.">
      <AccountForm action="Set password" onSubmit={reset}>
        <NewPasswordField label="New password" autoFocus />
      </AccountForm>
    </AccountFrame>
  );
}
