"use client";

import type { SourceColumn } from "@sluice/compiler";
import type { DeclaredColumn } from "@sluice/documents";
import { type ReactNode, useState } from "react";
import { plural } from "@/lib/format";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/checkbox";
import { FormDialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { describeDrift, renamedIn, withCombined } from "./declarations";

interface RenamedColumnsProps {
  found: readonly SourceColumn[];
  declared: readonly DeclaredColumn[] | undefined;
  /** What else the change reaches. */
  note?: string;
  /** A promise that rejects shows its error in the dialog. */
  onChange: (declared: DeclaredColumn[]) => unknown;
  className?: string;
}

const namesOf = (group: readonly SourceColumn[]): string[] => group.map(({ name }) => name);

function CombineDialog({
  found,
  declared = [],
  note = "",
  onChange,
  onClose,
}: RenamedColumnsProps & { onClose: () => void }): ReactNode {
  const [groups] = useState(() => renamedIn(found));
  const [chosen, setChosen] = useState(groups);
  return (
    <FormDialog
      title="Combine renamed columns"
      description={`Each becomes one column, with the rows of all its names. Flows that use an old name need the new one. ${note}`}
      action="Combine"
      disabled={chosen.length === 0}
      onSubmit={() =>
        onChange(chosen.map(namesOf).reduce((all, names) => withCombined(all, names), [...declared]))
      }
      onClose={onClose}
    >
      <ul className="divide-y rounded-lg border">
        {groups.map((group) => (
          <li key={group[0]!.name} className="flex items-start justify-between gap-4 px-3 py-2">
            <Checkbox
              label={namesOf(group).join(" + ")}
              hint={group.map(({ drift }) => describeDrift(drift!)).join(" · ")}
              checked={chosen.includes(group)}
              onChange={(on) =>
                setChosen(groups.filter((each) => (each === group ? on : chosen.includes(each))))
              }
            />
            {chosen.includes(group) && (
              <code className="text-xs/5 wrap-anywhere text-muted">
                → {withCombined(declared, namesOf(group)).at(-1)!.name}
              </code>
            )}
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}

/** Left apart, a renamed column is null in some files, and a filter on it would lose their rows. */
export function RenamedColumns(props: RenamedColumnsProps): ReactNode {
  const [combining, setCombining] = useState(false);
  const groups = renamedIn(props.found);
  return (
    <>
      {groups[0] && (
        <Notice
          tone="warning"
          className={props.className}
          action={
            <Button size="sm" onClick={() => setCombining(true)}>
              Combine…
            </Button>
          }
        >
          The files seem to have renamed {groups.length > 1 && `${plural(groups.length, "column")}, such as `}
          {namesOf(groups[0]).join(" to ")}.
        </Notice>
      )}
      {combining && <CombineDialog {...props} onClose={() => setCombining(false)} />}
    </>
  );
}
