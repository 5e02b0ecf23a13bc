"use client";

import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { cn } from "./cn";

interface FileDropProps {
  label: string;
  hint?: string;
  accept?: string;
  onFile: (file: File) => void;
}

/** A file input that covers its whole area, so the browser itself handles clicks, keys and drops. */
export function FileDrop({ label, hint, accept, onFile }: FileDropProps): ReactNode {
  const [over, setOver] = useState(false);
  return (
    <label
      className={cn(
        "relative flex flex-col items-center gap-1 rounded-lg border border-dashed border-control px-6 py-10 text-center outline-accent-text hover:bg-canvas has-focus-visible:outline-2",
        over && "bg-accent-soft",
      )}
    >
      <Upload className="mb-1 text-muted" />
      <span className="font-medium">{label}</span>
      <span className="text-muted">{hint}</span>
      <input
        type="file"
        accept={accept}
        className="absolute inset-0 cursor-pointer opacity-0"
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onChange={({ target }) => {
          setOver(false);
          if (target.files?.[0]) onFile(target.files[0]);
          // The same file may be chosen again after it was put right.
          target.value = "";
        }}
      />
    </label>
  );
}
