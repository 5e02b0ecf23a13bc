"use client";

import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./button";
import { cn } from "./cn";
import { toast } from "./toast";

function CopyButton({
  text,
  label = "Copy",
  className,
}: {
  text: string;
  label?: string;
  className?: string;
}): ReactNode {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toast.success("Copied");
    } catch {
      toast.error("The browser did not allow copying. Select the text and copy it instead.");
    }
  }
  return <IconButton icon={Copy} label={label} className={className} onClick={() => void copy()} />;
}

export function CodeBlock({ text, className }: { text: string; className?: string }): ReactNode {
  return (
    <div className={cn("relative rounded-lg border bg-canvas", className)}>
      <pre className="py-2.5 pr-10 pl-3 font-mono text-xs/5 wrap-anywhere whitespace-pre-wrap">{text}</pre>
      <CopyButton text={text} className="absolute top-1.5 right-1.5" />
    </div>
  );
}
