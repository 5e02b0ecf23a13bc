import type { Deletion } from "@sluice/documents";
import type { ReactNode } from "react";
import { AffectedList, ChangeList } from "@/features/documents/change-list";

/** All that deleting parameters would reach. */
export function DeletionEffects({
  deletion: { broken, changes, orphaned, warnings },
}: {
  deletion: Deletion;
}): ReactNode {
  if (broken.length + changes.length + orphaned.length === 0)
    return <p className="text-muted">Nothing else is affected.</p>;
  return (
    <>
      <AffectedList title="These references will break" items={broken} />
      {broken.length > 0 && (
        <p className="-mt-2 text-xs text-muted">
          They block runs until you edit them, or add a parameter of the same name again.
        </p>
      )}
      <ChangeList title="These keep the value as their own" changes={changes} warnings={warnings} />
      <AffectedList title="These overrides will have no effect" items={orphaned} />
    </>
  );
}
