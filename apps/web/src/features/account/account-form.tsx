"use client";

import { type ReactNode, useState, useSyncExternalStore } from "react";
import { Button } from "@/ui/button";
import { ErrorNotice } from "@/ui/problem-list";

interface AccountFormProps {
  action: string;
  /** Gets the fields by their `name`, and gives the address to go on to. */
  onSubmit: (field: (name: string) => string) => Promise<string>;
  children: ReactNode;
}

export function AccountForm({ action, onSubmit, children }: AccountFormProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  // Until the script runs, the browser would send the form by itself, to no effect.
  const live = useSyncExternalStore(
    () => () => {},
    () => true,
    () => false,
  );
  async function submit(data: FormData): Promise<void> {
    setBusy(true);
    setError(undefined);
    try {
      location.assign(await onSubmit((name) => (data.get(name) as string | null) ?? ""));
    } catch (thrown) {
      setError(thrown);
      setBusy(false);
    }
  }
  return (
    <form
      method="post"
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(new FormData(event.currentTarget));
      }}
    >
      {children}
      <ErrorNotice error={error} />
      <Button type="submit" variant="primary" loading={busy} disabled={!live} className="mt-1 h-9">
        {action}
      </Button>
    </form>
  );
}
