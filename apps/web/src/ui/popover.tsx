"use client";

import { Popover as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { cn } from "./cn";

// Radix can take an animation on a closed overlay for its exit, and then waits for an end that has long passed.
export const overlayClass =
  "z-50 rounded-lg border bg-raised shadow-overlay outline-none data-[state=open]:animate-appear dark:border-line-strong";

interface PopoverProps extends Pick<Radix.PopoverContentProps, "align" | "side" | "className" | "children"> {
  trigger: ReactElement;
  /** Its accessible name. */
  label: string;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
}

export function Popover({
  trigger,
  label,
  open,
  onOpenChange,
  align = "start",
  className,
  ...props
}: PopoverProps): ReactNode {
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          aria-label={label}
          align={align}
          sideOffset={6}
          collisionPadding={12}
          // A dialog underneath would otherwise swallow the wheel.
          onWheel={(event) => event.stopPropagation()}
          className={cn(
            overlayClass,
            "max-h-(--radix-popover-content-available-height) w-80 overflow-y-auto p-3",
            className,
          )}
          {...props}
        />
      </Radix.Portal>
    </Radix.Root>
  );
}
