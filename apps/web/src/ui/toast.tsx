"use client";

import { useTheme } from "next-themes";
import type { CSSProperties, ReactNode } from "react";
import { Toaster as Sonner, toast } from "sonner";
import { problemsIn } from "@/lib/errors";

export { toast };

export function toastError(error: unknown): void {
  const [first] = problemsIn(error);
  toast.error(first?.message, { description: first?.hint, duration: 10_000 });
}

const colours = {
  "--normal-bg": "var(--color-raised)",
  "--normal-border": "var(--color-line-strong)",
  "--normal-text": "var(--color-fg)",
  fontFamily: "inherit",
} as CSSProperties;

export function Toaster(): ReactNode {
  const dark = useTheme().resolvedTheme === "dark";
  return <Sonner theme={dark ? "dark" : "light"} position="bottom-center" style={colours} />;
}
