"use client";

import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";
import { Link } from "./link";
import { Tooltip } from "./tooltip";

const VARIANTS = {
  primary: "bg-accent text-white shadow-xs hover:bg-accent-hover",
  secondary: "border border-line-strong bg-raised shadow-xs hover:bg-subtle",
  ghost:
    "text-muted hover:bg-subtle hover:text-fg aria-expanded:bg-subtle aria-pressed:bg-subtle aria-pressed:text-fg",
  danger: "bg-danger-solid text-white shadow-xs hover:brightness-90",
};
const SIZES = { sm: "h-7 gap-1 px-2 text-xs [&>svg]:size-3.5", md: "h-8 gap-1.5 px-3" };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
  className?: string;
}

export function buttonClass({ variant = "secondary", size = "md", className }: Look = {}): string {
  return cn(
    "inline-flex shrink-0 items-center justify-center rounded-md font-medium whitespace-nowrap select-none disabled:pointer-events-none disabled:opacity-50",
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

export type ButtonProps = ComponentProps<"button"> & Look & { loading?: boolean };

export function Button({
  variant,
  size,
  icon: Icon,
  className,
  loading,
  disabled,
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={buttonClass({ variant, size, className })}
      disabled={disabled || loading}
      {...props}
    >
      {loading ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function LinkButton({
  variant,
  size,
  icon: Icon,
  className,
  children,
  ...props
}: ComponentProps<typeof Link> & Look): ReactNode {
  return (
    <Link className={buttonClass({ variant, size, className })} {...props}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}

/** A button that shows only its icon. `label` is its accessible name and its tooltip. */
export function IconButton({
  label,
  size = "sm",
  className,
  ...props
}: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  return (
    <Tooltip content={label}>
      <Button
        variant="ghost"
        size={size}
        aria-label={label}
        className={cn("aspect-square px-0 [&>svg]:size-4", className)}
        {...props}
      />
    </Tooltip>
  );
}
