"use client";

import { Check, Ellipsis, type LucideIcon } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { Button } from "./button";
import { cn } from "./cn";
import { Link } from "./link";
import { overlayClass } from "./popover";

interface MenuProps extends Pick<
  Radix.DropdownMenuContentProps,
  "align" | "side" | "className" | "children"
> {
  trigger: ReactElement;
}

export function Menu({ trigger, align = "end", className, ...props }: MenuProps): ReactNode {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className={cn(
            overlayClass,
            "max-h-(--radix-dropdown-menu-content-available-height) min-w-44 overflow-y-auto p-1",
            className,
          )}
          {...props}
        />
      </Radix.Portal>
    </Radix.Root>
  );
}

/** The "…" menu of a row. `label` names it, as in "Actions for orders". */
export function ActionsMenu({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const trigger = (
    <Button
      variant="ghost"
      size="sm"
      icon={Ellipsis}
      aria-label={label}
      className="relative w-7 px-0 [&>svg]:size-4"
    />
  );
  return <Menu trigger={trigger}>{children}</Menu>;
}

interface MenuItemProps {
  icon?: LucideIcon;
  onSelect?: () => void;
  href?: string;
  danger?: boolean;
  checked?: boolean;
  disabled?: boolean;
  shortcut?: string;
  /** A line under the label. */
  hint?: string;
  children: ReactNode;
}

export function MenuItem({
  icon: Icon,
  onSelect,
  href,
  danger,
  checked,
  disabled,
  shortcut,
  hint,
  children,
}: MenuItemProps): ReactNode {
  const content = (
    <>
      {Icon && <Icon className={cn(!danger && "text-muted")} />}
      <span className="min-w-0 flex-1">
        <span className="block truncate">{children}</span>
        {hint && <span className="block text-xs text-muted">{hint}</span>}
      </span>
      {shortcut && <span className="pl-4 text-xs text-muted">{shortcut}</span>}
      {checked && <Check className="text-accent-text" />}
    </>
  );
  return (
    <Radix.Item
      asChild={href !== undefined}
      disabled={disabled}
      aria-current={checked || undefined}
      // After the menu has handed focus back, so that a dialog which this opens can return it there.
      onSelect={() => onSelect && setTimeout(() => setTimeout(onSelect))}
      className={cn(
        "flex cursor-pointer items-center gap-2 rounded-md px-2 py-1.5 -outline-offset-2 select-none hover:outline-none data-disabled:pointer-events-none data-disabled:opacity-50 data-highlighted:bg-subtle",
        danger && "text-danger",
      )}
    >
      {href === undefined ? content : <Link href={href}>{content}</Link>}
    </Radix.Item>
  );
}

export function MenuLabel({ children }: { children: ReactNode }): ReactNode {
  return <Radix.Label className="truncate px-2 py-1.5 text-xs text-muted">{children}</Radix.Label>;
}

export function MenuSeparator(): ReactNode {
  return <Radix.Separator className="-mx-1 my-1 h-px bg-line" />;
}
