"use client";

import { type ReactNode, useId } from "react";
import { Input } from "./input";

export function TimeZoneInput({
  value,
  onChange,
  placeholder = "UTC",
}: {
  value: string;
  onChange: (zone: string) => void;
  placeholder?: string;
}): ReactNode {
  const list = useId();
  return (
    <>
      <Input
        list={list}
        placeholder={placeholder}
        value={value}
        onChange={({ target }) => onChange(target.value.trim())}
      />
      <datalist id={list}>
        {[...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])].map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
    </>
  );
}
