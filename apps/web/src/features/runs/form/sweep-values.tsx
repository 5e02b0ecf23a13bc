import type { Declaration } from "@sluice/parameters";
import { type ReactNode, useState } from "react";
import { Checkbox } from "@/ui/checkbox";
import { Textarea } from "@/ui/input";

interface SweepValuesProps {
  declaration: Declaration;
  values: readonly string[];
  onChange: (values: readonly string[]) => void;
}

/** The values that a sweep gives one parameter, a run for each. */
export function SweepValues({ declaration: { choices }, values, onChange }: SweepValuesProps): ReactNode {
  const [text, setText] = useState(values.join("\n"));
  if (choices) {
    const toggle = (choice: string, on: boolean): void =>
      onChange(choices.filter((each) => (each === choice ? on : values.includes(each))));
    return (
      <div className="flex max-h-48 flex-wrap gap-x-5 gap-y-2 overflow-y-auto rounded-md border border-accent-text px-2.5 py-1.5">
        {choices.map((choice) => (
          <Checkbox
            key={choice}
            label={choice || "(empty text)"}
            checked={values.includes(choice)}
            onChange={(on) => toggle(choice, on)}
          />
        ))}
      </div>
    );
  }
  return (
    <Textarea
      mono
      autoFocus
      className="border-accent-text"
      value={text}
      onChange={({ target }) => {
        setText(target.value);
        onChange([...new Set(target.value.split("\n").filter((line) => line.trim() !== ""))]);
      }}
    />
  );
}
