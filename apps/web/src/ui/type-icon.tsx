import { type DataType, typeName } from "@sluice/language";
import {
  Binary,
  Braces,
  Brackets,
  Calendar,
  CalendarClock,
  CircleSlash,
  Clock,
  Hash,
  type LucideIcon,
  ToggleLeft,
  Type,
} from "lucide-react";
import type { ReactNode } from "react";

const ICONS: Partial<Record<DataType["kind"], LucideIcon>> = {
  STRING: Type,
  BOOLEAN: ToggleLeft,
  DATE: Calendar,
  TIME: Clock,
  DATETIME: CalendarClock,
  TIMESTAMP: CalendarClock,
  BINARY: Binary,
  NULL: CircleSlash,
  LIST: Brackets,
  RECORD: Braces,
};

export function TypeIcon({ type }: { type: DataType }): ReactNode {
  const Icon = ICONS[type.kind] ?? Hash;
  return (
    <span role="img" aria-label={typeName(type)} title={typeName(type)} className="text-muted">
      <Icon className="size-3.5" />
    </span>
  );
}
