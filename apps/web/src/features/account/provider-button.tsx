"use client";

import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import { signInWithProvider } from "./session";

/** Goes above a form that does the same with a password. */
export function ProviderButton({ provider, next }: { provider: string; next: string }): ReactNode {
  return (
    <>
      <Button icon={KeyRound} className="h-9" onClick={() => void signInWithProvider(next)}>
        Continue with {provider}
      </Button>
      <p className="flex items-center gap-3 text-xs text-muted before:flex-1 before:border-t before:border-line after:flex-1 after:border-t after:border-line">
        or
      </p>
    </>
  );
}
