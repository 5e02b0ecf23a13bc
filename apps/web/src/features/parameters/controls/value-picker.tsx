import type { Declaration } from "@sluice/parameters";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";

/** The asset, connection and schema that a resource is looked for in. */
export interface ResourceContext {
  readonly asset?: string;
  readonly connection?: string;
  readonly schema?: string;
}

/** What opens beside a value's text box to help write it. */
export interface ValuePickerProps {
  declaration: Declaration;
  value: string;
  onChange: (value: string) => void;
  onDone: () => void;
  resource?: ResourceContext;
}

export function Presets({
  presets,
  value,
  onChange,
  onDone,
}: ValuePickerProps & { presets: readonly string[] }): ReactNode {
  return (
    <div role="group" aria-label="Presets" className="flex flex-wrap gap-1">
      {presets.map((preset) => (
        <Button
          key={preset}
          size="sm"
          aria-pressed={preset === value}
          className="font-normal shadow-none aria-pressed:border-accent-text aria-pressed:bg-accent-soft"
          onClick={() => {
            onChange(preset);
            onDone();
          }}
        >
          {preset}
        </Button>
      ))}
    </div>
  );
}
