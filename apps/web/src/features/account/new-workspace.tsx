"use client";

import { type ReactNode, useState } from "react";
import { createApiClient } from "@/lib/api";
import { workspacePath } from "@/lib/routes";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/checkbox";
import { Field } from "@/ui/field";
import { Input } from "@/ui/input";
import { Link } from "@/ui/link";
import { AccountForm } from "./account-form";
import { AccountFrame } from "./account-frame";
import { leave } from "./session";

export function NewWorkspace({ first }: { first: boolean }): ReactNode {
  const [sample, setSample] = useState(first);
  async function create(field: (name: string) => string): Promise<string> {
    const name = field("name").trim().toLowerCase().replace(/\s+/g, "-");
    await createApiClient().workspaces.create.mutate({ name, sample });
    return workspacePath(name);
  }
  return (
    <AccountFrame
      title={first ? "Create your first workspace" : "Create a workspace"}
      description="A workspace has its own flows, environment parameters, files and members."
    >
      <AccountForm action="Create workspace" onSubmit={create}>
        <Field label="Workspace name" hint="Letters, digits, - and _. It becomes part of the address.">
          <Input name="name" defaultValue={first ? "main" : ""} required autoFocus />
        </Field>
        <Checkbox
          label="Load the sample"
          hint="Made-up daily orders, and flows that run as they are."
          checked={sample}
          onChange={setSample}
        />
      </AccountForm>
      {!first && (
        <Link href="/" className="link self-center">
          Back to your workspace
        </Link>
      )}
    </AccountFrame>
  );
}

export function NoWorkspace({ email }: { email: string }): ReactNode {
  return (
    <AccountFrame title="You are in no workspace" description={`Ask an admin to invite ${email}.`}>
      <Button onClick={() => void leave()}>Sign out</Button>
    </AccountFrame>
  );
}
