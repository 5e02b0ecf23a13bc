"use client";

import { ChevronDown, Search } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";
import { useFieldControl } from "./field";

/** The frame of every text control. Its darker lower edge gives the outline a contrast of 3:1. */
export const controlClass =
  "w-full min-w-0 rounded-md border border-line-strong border-b-control bg-surface px-2.5 -outline-offset-1 disabled:bg-subtle disabled:text-muted aria-invalid:border-danger";

type Mono = { mono?: boolean };

export function Input({ className, mono, ...props }: ComponentProps<"input"> & Mono): ReactNode {
  return (
    <input
      autoComplete="off"
      spellCheck={false}
      {...useFieldControl(props)}
      className={cn(controlClass, "h-8", mono && "font-mono text-xs", className)}
      {...props}
    />
  );
}

export function Textarea({ className, mono, ...props }: ComponentProps<"textarea"> & Mono): ReactNode {
  return (
    <textarea
      spellCheck={!mono}
      {...useFieldControl(props)}
      className={cn(
        controlClass,
        "field-sizing-content max-h-72 min-h-16 py-1.5",
        mono && "font-mono text-xs/5",
        className,
      )}
      {...props}
    />
  );
}

interface SearchInputProps {
  /** Its accessible name and placeholder, such as "Search flows". */
  label: string;
  value: string;
  onChange: (value: string) => void;
  className?: string;
}

export function SearchInput({ label, value, onChange, className }: SearchInputProps): ReactNode {
  return (
    <div className={cn("relative w-64 max-w-full", className)}>
      <Search className="pointer-events-none absolute top-2 left-2.5 text-muted" />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="pl-8"
      />
    </div>
  );
}

export type Option<Value extends string = string> =
  | Value
  | { value: Value; label: string; disabled?: boolean };

interface SelectProps<Value extends string> extends Omit<ComponentProps<"select">, "value" | "onChange"> {
  value: Value | undefined;
  onChange: (value: Value) => void;
  options: readonly Option<Value>[];
  /** Shown while `value` is undefined. */
  placeholder?: string;
  controlClassName?: string;
}

/** No option can have this value, so the empty string stays free to be one. */
const NOTHING = "\u{ffff}";

export function Select<Value extends string>({
  value,
  onChange,
  options,
  placeholder = "Choose…",
  controlClassName,
  className,
  ...props
}: SelectProps<Value>): ReactNode {
  const known = options.map((option) =>
    typeof option === "string" ? { value: option, label: option, disabled: false } : option,
  );
  // A stored value that is no longer on offer must show as it is, not as the first option.
  const stray = value !== undefined && !known.some((option) => option.value === value);
  return (
    <div className={cn("relative min-w-0", className)}>
      <select
        {...useFieldControl(props)}
        value={value ?? NOTHING}
        onChange={(event) => onChange(event.target.value as Value)}
        className={cn(
          controlClass,
          "h-8 appearance-none truncate pr-7 *:text-fg",
          value === undefined && "text-muted",
          controlClassName,
        )}
        {...props}
      >
        {value === undefined && (
          <option value={NOTHING} disabled>
            {placeholder}
          </option>
        )}
        {stray && <option value={value}>{value}</option>}
        {known.map((option) => (
          <option key={option.value} value={option.value} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute top-2 right-2 text-muted" />
    </div>
  );
}
