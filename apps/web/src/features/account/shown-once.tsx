"use client";

import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import { CodeBlock } from "@/ui/code-block";
import { Dialog } from "@/ui/dialog";

export interface OneTimeText {
  title: string;
  description: string;
  text: string;
}

/** A token or a link, of which the server keeps only a hash. */
export function ShownOnce({ text, onClose, ...heading }: OneTimeText & { onClose: () => void }): ReactNode {
  return (
    <Dialog
      {...heading}
      onClose={onClose}
      footer={
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <CodeBlock text={text} />
      <p className="text-muted">Copy it now: it is not shown again.</p>
    </Dialog>
  );
}
