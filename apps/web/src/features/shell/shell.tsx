"use client";

import { type ReactNode, useEffect, useState } from "react";
import { buttonClass } from "@/ui/button";
import { CommandPalette } from "./command-palette";
import { Sidebar } from "./sidebar";

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const [searching, setSearching] = useState(false);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setSearching((open) => !open);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <div className="flex h-dvh">
      <a
        href="#main"
        className={buttonClass({ variant: "primary", className: "fixed -top-20 left-2 z-60 focus:top-2" })}
      >
        Skip to content
      </a>
      <Sidebar onSearch={() => setSearching(true)} />
      <main
        id="main"
        tabIndex={-1}
        className="relative flex min-w-0 flex-1 flex-col overflow-hidden border-l bg-surface outline-none lg:my-2 lg:mr-2 lg:rounded-lg lg:border lg:shadow-xs"
      >
        {children}
      </main>
      {searching && <CommandPalette onClose={() => setSearching(false)} />}
    </div>
  );
}
