"use client";

import type { Place } from "@sluice/language";
import { type ReactNode, useState } from "react";
import { KINDS, parseDocumentId, placePath } from "@/lib/routes";
import { useMembership } from "@/lib/workspace";
import { cn } from "@/ui/cn";
import { Link } from "@/ui/link";

export const chipClass =
  "relative inline-flex h-6 max-w-full items-center gap-1 rounded-md border bg-surface px-1.5 text-xs hover:border-line-strong hover:bg-subtle [&>svg]:size-3 [&>svg]:text-muted";

/** A chip that leads to a document, or to its operator or step. */
export function PlaceLink({ at, className }: { at: Place; className?: string }): ReactNode {
  const { href } = useMembership();
  const document = parseDocumentId(at.document);
  if (!document) return null;
  const { icon: Icon, label } = KINDS[document.kind];
  return (
    <Link href={href(placePath(at)!)} title={label} className={cn(chipClass, className)}>
      <Icon />
      <span className="truncate">
        {[document.name, at.step, document.kind !== "dataset" && at.operator].filter(Boolean).join(" › ")}
      </span>
    </Link>
  );
}

/** One of each document, step and operator, however many fields in it are meant. */
export function distinctPlaces(places: readonly Place[]): Place[] {
  return [...new Map(places.map((at) => [[at.document, at.step, at.operator].join(), at])).values()];
}

interface PlaceLinksProps {
  places: readonly Place[];
  limit?: number;
  /** Shown when there is no place. */
  none?: string;
}

export function PlaceLinks({ places, limit = 4, none = "–" }: PlaceLinksProps): ReactNode {
  const [all, setAll] = useState(false);
  const distinct = distinctPlaces(places);
  if (distinct.length === 0) return <span className="text-muted">{none}</span>;
  return (
    <div className="flex flex-wrap items-center gap-1">
      {distinct.slice(0, all ? undefined : limit).map((at, index) => (
        <PlaceLink key={index} at={at} />
      ))}
      {!all && distinct.length > limit && (
        <button type="button" className={cn(chipClass, "text-muted")} onClick={() => setAll(true)}>
          {distinct.length - limit} more
        </button>
      )}
    </div>
  );
}
