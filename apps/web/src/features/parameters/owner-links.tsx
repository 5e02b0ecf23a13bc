import type { ReactNode } from "react";
import { PlaceLinks } from "@/features/shell/place-link";
import { Badge } from "@/ui/badge";
import type { Settable } from "./settable";

/** Who declares a name, and whether it arrives through a reference to another flow. */
export function OwnerLinks({ settable: { key, entries } }: { settable: Settable }): ReactNode {
  const owners = entries.flatMap((entry) => entry.owners);
  if (key.startsWith("env.")) return <span className="text-xs text-muted">Environment</span>;
  return (
    <div className="flex flex-wrap items-center gap-1">
      <PlaceLinks places={owners} limit={3} />
      {owners.some(({ inherited }) => inherited) && <Badge>Inherited</Badge>}
    </div>
  );
}
