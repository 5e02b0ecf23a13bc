"use client";

import { documentId, findRunnable, type ScheduleDocument, zoneOf } from "@sluice/documents";
import { CalendarClock, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { DocumentList } from "@/features/documents/document-list";
import { RunLink } from "@/features/runs/last-run";
import { PlaceLink } from "@/features/shell/place-link";
import { useSearchParam } from "@/lib/use-search-param";
import { useMembership, useWorkspace } from "@/lib/workspace";
import { Button } from "@/ui/button";
import { PageBody, PageHeader } from "@/ui/page";
import { EmptyState } from "@/ui/states";
import { RelativeTime } from "@/ui/time";
import { cronInWords } from "./rhythm";
import { ScheduleDialog } from "./schedule-dialog";
import { PauseButton, StateBadge, useScheduleStates } from "./schedule-state";

export function TargetLink({ schedule }: { schedule: ScheduleDocument }): ReactNode {
  const target = findRunnable(useWorkspace(), schedule.run);
  return target ? <PlaceLink at={{ document: documentId(target) }} /> : schedule.run;
}

export function SchedulesPage(): ReactNode {
  const canEdit = useMembership().can("editor");
  const states = useScheduleStates();
  const [target, setTarget] = useSearchParam("new");
  const [creating, setCreating] = useState(false);
  const create = { icon: Plus, onClick: () => setCreating(true) };
  function close(): void {
    setCreating(false);
    if (target) setTarget("");
  }
  function nextTick({ name }: ScheduleDocument): ReactNode {
    const state = states?.get(name);
    if (state?.paused) return <StateBadge state={state} />;
    return state?.nextTicks[0] ? <RelativeTime time={state.nextTicks[0]} /> : "–";
  }
  return (
    <>
      <PageHeader
        title="Schedules"
        actions={
          canEdit && (
            <Button variant="primary" {...create}>
              New schedule
            </Button>
          )
        }
      />
      <PageBody>
        <DocumentList
          kind="schedule"
          columns={{
            Runs: (schedule) => <TargetLink schedule={schedule} />,
            When: (schedule) => (
              <>
                {cronInWords(schedule.cron)}
                <p className="text-xs text-muted">{zoneOf(schedule)}</p>
              </>
            ),
            "Next tick": nextTick,
            "Last run": ({ name }) => states && <RunLink run={states.get(name)?.lastRun} />,
          }}
          actions={({ name }) => <PauseButton state={states?.get(name)} inRow />}
          empty={
            <EmptyState
              icon={CalendarClock}
              title="No schedules yet"
              action={canEdit && <Button {...create}>Create a schedule</Button>}
            >
              A schedule runs a flow, a task or a plan at set times, and can go back to fill in the days that
              it missed.
            </EmptyState>
          }
        />
      </PageBody>
      {canEdit && (creating || target) && <ScheduleDialog target={target} onClose={close} />}
    </>
  );
}
