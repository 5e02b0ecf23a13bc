import type { Change } from "@sluice/documents";
import type { Place } from "@sluice/language";
import type { ReactNode } from "react";
import { useShowMore } from "@/lib/use-show-more";
import { Notice } from "@/ui/notice";
import { placeText } from "@/ui/problem-list";

interface Affected {
  readonly at: Place;
  readonly text?: ReactNode;
}

/** Places that an edit reaches, under a heading that says how. Nothing when there are none. */
export function AffectedList({ title, items }: { title: string; items: readonly Affected[] }): ReactNode {
  const [shown, showMore] = useShowMore(items, 20);
  if (items.length === 0) return null;
  return (
    <div className="flex flex-col gap-1.5">
      <h3 className="font-medium">{title}</h3>
      <ul aria-label={title} className="divide-y rounded-lg border">
        {shown.map(({ at, text }, index) => (
          <li key={index} className="px-3 py-1.5">
            <p className="text-xs/5 text-muted">{placeText(at)}</p>
            {text && <code className="line-clamp-3 text-xs/5 wrap-anywhere">{text}</code>}
          </li>
        ))}
      </ul>
      {showMore}
    </div>
  );
}

/** The preview of an edit: each text before and after, and what the edit cannot reach. */
export function ChangeList({
  title,
  changes,
  warnings = [],
}: {
  title: string;
  changes: readonly Change[];
  warnings?: readonly string[];
}): ReactNode {
  const items = changes.map(({ at, before, after }) => ({
    at,
    text: (
      <>
        <del className="text-muted">{before}</del> → <ins className="no-underline">{after}</ins>
      </>
    ),
  }));
  return (
    <>
      <AffectedList title={title} items={items} />
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
    </>
  );
}
