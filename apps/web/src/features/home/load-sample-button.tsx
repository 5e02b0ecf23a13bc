"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/lib/api";
import { useMembership } from "@/lib/workspace";
import { Button } from "@/ui/button";
import { toastError } from "@/ui/toast";

export function LoadSampleButton(): ReactNode {
  const load = useMutation(useTRPC().workspaces.loadSample.mutationOptions({ onError: toastError }));
  if (!useMembership().can("admin")) return null;
  return (
    <Button loading={load.isPending} onClick={() => load.mutate()}>
      Load the sample
    </Button>
  );
}
