"use client";

import { createContext, type ReactNode, use, useId } from "react";
import { cn } from "./cn";

interface ControlAttributes {
  id?: string;
  "aria-labelledby"?: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
}

const FieldContext = createContext<ControlAttributes>({});

/** What ties a control to the `Field` around it. A control with an `aria-label` of its own stays apart. */
export function useFieldControl(own: { "aria-label"?: string } = {}): ControlAttributes {
  const attributes = use(FieldContext);
  return own["aria-label"] ? {} : attributes;
}

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  optional?: boolean;
  /** Goes right after the label, without becoming part of the control's name. */
  labelNote?: ReactNode;
  /** Badges or actions at the end of the label's line. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A label, a control, and a hint or an error. The control inside picks up the ids by itself. */
export function Field({
  label,
  hint,
  error,
  optional,
  labelNote,
  aside,
  className,
  children,
}: FieldProps): ReactNode {
  const id = useId();
  const note = error || hint;
  const attributes = {
    id,
    "aria-labelledby": `${id}-label`,
    "aria-describedby": note ? `${id}-note` : undefined,
    "aria-invalid": error ? true : undefined,
  };
  return (
    <div className={cn("flex min-w-0 flex-col gap-1.5", className)}>
      <div className="flex flex-wrap items-center gap-x-1.5 gap-y-1">
        <label id={`${id}-label`} htmlFor={id} className="min-w-0 font-medium">
          {label}
        </label>
        {labelNote}
        {optional && <span className="text-xs text-muted">Optional</span>}
        {aside && <div className="ml-auto flex min-w-0 items-center gap-1">{aside}</div>}
      </div>
      <FieldContext value={attributes}>{children}</FieldContext>
      {note && (
        <div
          id={`${id}-note`}
          role={error ? "alert" : undefined}
          className={cn("text-xs wrap-anywhere", error ? "text-danger" : "text-muted")}
        >
          {note}
        </div>
      )}
    </div>
  );
}

/** What is wrong with a control that has no `Field` around it, or nothing. */
export function FieldError({ children }: { children: string | undefined }): ReactNode {
  return (
    children && (
      <p role="alert" className="text-xs text-danger">
        {children}
      </p>
    )
  );
}
