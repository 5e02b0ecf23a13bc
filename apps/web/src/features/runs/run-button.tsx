"use client";

import { Play } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { useMembership } from "@/lib/workspace";
import { Button } from "@/ui/button";
import { toastError } from "@/ui/toast";

// Lists would otherwise load the editor and every value control before anyone asks for them.
export const RunDialog = dynamic(() => import("./form/run-dialog").then((module) => module.RunDialog), {
  ssr: false,
});

interface RunButtonProps {
  /** A flow, task or plan, as it is saved. */
  target: string;
  /** Smaller, and named after its target. */
  inRow?: boolean;
  disabled?: boolean;
  /** An editor saves its draft here. The form stays shut if this throws. */
  before?: () => Promise<unknown>;
}

/** Opens the run form. A viewer does not see it. */
export function RunButton({ target, inRow, disabled, before }: RunButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  if (!useMembership().can("runner")) return null;
  return (
    <>
      <Button
        icon={Play}
        disabled={disabled}
        {...(inRow
          ? { size: "sm", "aria-label": `Run ${target}`, className: "relative" }
          : { variant: "primary" })}
        onClick={() => void Promise.resolve(before?.()).then(() => setOpen(true), toastError)}
      >
        Run
      </Button>
      {open && <RunDialog target={target} onClose={() => setOpen(false)} />}
    </>
  );
}
