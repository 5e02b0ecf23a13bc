"use client";

import { Check, Minus } from "lucide-react";
import { Checkbox as RadixCheckbox, Switch as RadixSwitch } from "radix-ui";
import { type ReactNode, useId } from "react";
import { cn } from "./cn";

interface ToggleProps<State> {
  checked: State;
  onChange: (checked: boolean) => void;
  label: string;
  /** Keeps the label for screen readers only, as in a table's row. */
  hideLabel?: boolean;
  hint?: ReactNode;
  disabled?: boolean;
  className?: string;
}

function Labelled({
  id,
  label,
  hideLabel,
  hint,
  className,
  children,
}: ToggleProps<unknown> & { id: string; children: ReactNode }): ReactNode {
  return (
    <div className={cn("relative flex items-start gap-2", className)}>
      {children}
      <div className={cn(hideLabel && "sr-only")}>
        <label htmlFor={id}>{label}</label>
        {hint && <p className="text-xs text-muted">{hint}</p>}
      </div>
    </div>
  );
}

export function Checkbox(props: ToggleProps<boolean | "indeterminate">): ReactNode {
  const id = useId();
  const { checked, disabled, onChange } = props;
  return (
    <Labelled id={id} {...props}>
      <RadixCheckbox.Root
        id={id}
        checked={checked}
        disabled={disabled}
        onCheckedChange={(state) => onChange(state === true)}
        className={cn(
          "relative my-0.5 grid size-4 shrink-0 place-items-center rounded-sm border text-white after:absolute after:-inset-1.5 disabled:opacity-50",
          checked ? "border-accent bg-accent" : "border-control bg-surface",
        )}
      >
        <RadixCheckbox.Indicator className="*:size-3 *:stroke-3">
          {checked === true ? <Check /> : <Minus />}
        </RadixCheckbox.Indicator>
      </RadixCheckbox.Root>
    </Labelled>
  );
}

export function Switch(props: ToggleProps<boolean>): ReactNode {
  const id = useId();
  return (
    <Labelled id={id} {...props}>
      <RadixSwitch.Root
        id={id}
        checked={props.checked}
        disabled={props.disabled}
        onCheckedChange={props.onChange}
        className="relative my-0.5 h-4 w-7 shrink-0 rounded-full bg-control p-0.5 after:absolute after:-inset-1 disabled:opacity-50 data-[state=checked]:bg-accent"
      >
        <RadixSwitch.Thumb className="block size-3 rounded-full bg-white transition-transform data-[state=checked]:translate-x-3" />
      </RadixSwitch.Root>
    </Labelled>
  );
}
