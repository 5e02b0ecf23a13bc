import type { ReactNode } from "react";
import { Logo } from "@/ui/logo";

/** The frame of the pages outside a workspace. */
export function AccountFrame({
  title,
  description,
  children,
}: {
  title: string;
  description?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <main className="flex min-h-dvh flex-col items-center px-4 pt-[12vh] pb-8">
      <title>{`${title} · Sluice`}</title>
      <p className="mb-6 flex items-center gap-2 text-xl font-semibold tracking-tight">
        <Logo className="size-7" />
        Sluice
      </p>
      <div className="flex w-full max-w-sm flex-col gap-5 rounded-xl border bg-surface p-7 shadow-xs">
        <div>
          <h1 className="text-lg font-semibold">{title}</h1>
          {description && <p className="mt-1 text-muted">{description}</p>}
        </div>
        {children}
      </div>
    </main>
  );
}
