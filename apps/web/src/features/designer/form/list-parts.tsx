"use client";

import { ArrowDown, ArrowUp, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "@/ui/button";
import { FieldError } from "@/ui/field";

interface GroupProps {
  label: string;
  hint?: string;
  error?: string;
  children: ReactNode;
}

/** A heading over several controls. */
export function Group({ label, hint, error, children }: GroupProps): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex min-w-0 flex-col gap-1.5">
      <p className="font-medium">{label}</p>
      {hint && <p className="-mt-1 text-xs text-muted">{hint}</p>}
      {children}
      <FieldError>{error}</FieldError>
    </div>
  );
}

export function AddButton({ item, onClick }: { item: string; onClick: () => void }): ReactNode {
  return (
    <Button size="sm" icon={Plus} className="w-fit" onClick={onClick}>
      Add {item}
    </Button>
  );
}

interface ItemProps<Item> {
  items: readonly Item[];
  index: number;
  onChange: (items: Item[]) => void;
  /** Such as `Column 2`. */
  label: string;
  keep?: boolean;
}

export function ItemButtons<Item>({ items, index, onChange, label, keep }: ItemProps<Item>): ReactNode {
  const name = label.toLowerCase();
  const swap = (other: number) => (): void =>
    onChange(items.with(index, items[other]!).with(other, items[index]!));
  return (
    <div className="flex shrink-0 items-center">
      {index > 0 && <IconButton icon={ArrowUp} label={`Move ${name} up`} onClick={swap(index - 1)} />}
      {index === 0 && items.length > 1 && (
        <IconButton icon={ArrowDown} label={`Move ${name} down`} onClick={swap(1)} />
      )}
      <IconButton
        icon={X}
        label={`Remove ${name}`}
        disabled={keep}
        onClick={() => onChange(items.toSpliced(index, 1))}
      />
    </div>
  );
}

/** One item of a list that has several fields. */
export function ItemCard<Item>({
  children,
  error,
  ...item
}: ItemProps<Item> & { error?: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={item.label} className="rounded-lg border">
      <div className="flex h-8 items-center justify-between rounded-t-lg border-b bg-canvas pr-0.5 pl-3 text-xs font-medium text-muted">
        {item.label}
        <ItemButtons {...item} />
      </div>
      <div className="flex flex-col gap-3 p-3">
        {children}
        <FieldError>{error}</FieldError>
      </div>
    </div>
  );
}
