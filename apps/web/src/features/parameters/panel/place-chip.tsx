import { documentId } from "@sluice/documents";
import type { Place } from "@sluice/language";
import { Crosshair } from "lucide-react";
import type { ReactNode } from "react";
import { chipClass, PlaceLink } from "@/features/shell/place-link";
import type { PanelProps } from "./panel-props";

/** Focuses an operator of the open flow, and leads to any other document. */
export function PlaceChip({
  at,
  document,
  onFocusOperator,
}: Pick<PanelProps, "document" | "onFocusOperator"> & { at: Place }): ReactNode {
  const { operator, step } = at;
  const isHere = at.document === documentId(document);
  const focused = isHere ? (operator ?? step) : undefined;
  if (focused !== undefined && onFocusOperator) {
    return (
      <button type="button" className={chipClass} onClick={() => onFocusOperator(focused)}>
        <Crosshair />
        {focused}
      </button>
    );
  }
  if (isHere) return <span className="text-xs/6">{focused ?? `this ${document.kind}`}</span>;
  return <PlaceLink at={at} />;
}
