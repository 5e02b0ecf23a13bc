"use client";

import type { ReactNode } from "react";
import { Field } from "@/ui/field";
import { Input } from "@/ui/input";
import { AccountForm } from "./account-form";
import { AccountFrame } from "./account-frame";
import { signInWithPassword } from "./session";

export function SignIn({ next }: { next: string }): ReactNode {
  return (
    <AccountFrame title="Sign in" description="No account yet? Ask an admin of your workspace to invite you.">
      <AccountForm
        action="Sign in"
        onSubmit={(field) => signInWithPassword(field("email"), field("password")).then(() => next)}
      >
        <Field label="Email">
          <Input name="email" type="email" autoComplete="username" required autoFocus />
        </Field>
        <Field label="Password">
          <Input name="password" type="password" autoComplete="current-password" required />
        </Field>
      </AccountForm>
    </AccountFrame>
  );
}
