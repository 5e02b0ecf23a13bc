"use client";

import { Tooltip as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

export const TooltipProvider = Radix.Provider;

export function Tooltip({
  content,
  side,
  children,
}: {
  content: ReactNode;
  side?: Radix.TooltipContentProps["side"];
  children: ReactElement;
}): ReactNode {
  if (!content) return children;
  return (
    <Radix.Root>
      <Radix.Trigger
        asChild
        // Focus that a closing menu or dialog hands back should not raise a tooltip.
        onFocus={(event) => event.currentTarget.matches(":focus-visible") || event.preventDefault()}
      >
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          side={side}
          sideOffset={6}
          collisionPadding={8}
          className="z-60 max-w-xs rounded-md bg-fg px-2 py-1 text-xs wrap-anywhere text-surface"
        >
          {content}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
