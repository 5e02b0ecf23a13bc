"use client";

import { type ReactNode, useMemo } from "react";
import { environmentReferences, ReferencesContext } from "@/features/parameters/references";
import { useWorkspace } from "@/lib/workspace";

/** Lets the fields inside it refer to the environment alone, secrets included. */
export function EnvironmentScope({ children }: { children: ReactNode }): ReactNode {
  const workspace = useWorkspace();
  const references = useMemo(() => environmentReferences(workspace), [workspace]);
  return <ReferencesContext value={references}>{children}</ReferencesContext>;
}
