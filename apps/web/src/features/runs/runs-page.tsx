"use client";

import { RUN_STATUSES } from "@sluice/api/shared";
import { CirclePlay } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSearchParam } from "@/lib/use-search-param";
import { useMembership, useWorkspace } from "@/lib/workspace";
import { LinkButton } from "@/ui/button";
import { Select } from "@/ui/input";
import { PageBody, PageHeader } from "@/ui/page";
import { EmptyState } from "@/ui/states";
import { STATUS_LOOKS } from "./run-status";
import { RunList } from "./runs-table";

const STATUSES = RUN_STATUSES.map((value) => ({ value, label: STATUS_LOOKS[value].label }));
const TRIGGERS = [
  { value: "manual", label: "Started by hand" },
  { value: "schedule", label: "Scheduled" },
  { value: "backfill", label: "Backfilled" },
] as const;

const HOUR_MS = 3_600_000;
const SPANS = [
  { value: "hour", label: "In the last hour", ms: HOUR_MS },
  { value: "day", label: "In the last 24 hours", ms: 24 * HOUR_MS },
  { value: "week", label: "In the last 7 days", ms: 7 * 24 * HOUR_MS },
  { value: "month", label: "In the last 30 days", ms: 30 * 24 * HOUR_MS },
];

export function RunsPage(): ReactNode {
  const { href } = useMembership();
  const targets = useWorkspace().documents.flatMap(({ kind, name }) =>
    ["flow", "task", "plan"].includes(kind) ? name : [],
  );
  const [target, setTarget] = useSearchParam("target");
  const [status, setStatus] = useSearchParam("status");
  const [trigger, setTrigger] = useSearchParam("trigger");
  const [schedule, setSchedule] = useSearchParam("schedule");
  const [within, setWithin] = useSearchParam("within");
  const [now] = useState(Date.now);
  const schedules = useWorkspace().documents.flatMap(({ kind, name }) => (kind === "schedule" ? name : []));
  const span = SPANS.find(({ value }) => value === within);
  const filter = {
    schedule: schedule || undefined,
    queuedFrom: span && new Date(now - span.ms).toISOString(),
    target: target || undefined,
    status: STATUSES.find(({ value }) => value === status)?.value,
    trigger: TRIGGERS.find(({ value }) => value === trigger)?.value,
  };
  const empty = Object.values(filter).some(Boolean) ? (
    <EmptyState
      icon={CirclePlay}
      title="No run matches"
      action={<LinkButton href={href("/runs")}>Clear the filters</LinkButton>}
    />
  ) : (
    <EmptyState
      icon={CirclePlay}
      title="Nothing has run yet"
      action={<LinkButton href={href("/flows")}>Go to Flows</LinkButton>}
    >
      Every run is kept here, with its values, the files that it read and what it wrote.
    </EmptyState>
  );
  return (
    <>
      <PageHeader title="Runs" />
      <PageBody>
        <div className="flex flex-wrap gap-2">
          <Select
            aria-label="Flow, task or plan"
            className="w-56"
            value={target}
            onChange={setTarget}
            options={[{ value: "", label: "All flows, tasks and plans" }, ...targets.sort()]}
          />
          <Select
            aria-label="Status"
            className="w-40"
            value={status}
            onChange={setStatus}
            options={[{ value: "", label: "Any status" }, ...STATUSES]}
          />
          <Select
            aria-label="Trigger"
            className="w-40"
            value={trigger}
            onChange={setTrigger}
            options={[{ value: "", label: "Any trigger" }, ...TRIGGERS]}
          />
          {(schedules.length > 0 || schedule) && (
            <Select
              aria-label="Schedule"
              className="w-44"
              value={schedule}
              onChange={setSchedule}
              options={[{ value: "", label: "Any schedule" }, ...schedules]}
            />
          )}
          <Select
            aria-label="Queued"
            className="w-44"
            value={within}
            onChange={setWithin}
            options={[{ value: "", label: "At any time" }, ...SPANS]}
          />
        </div>
        <RunList filter={filter} empty={empty} />
      </PageBody>
    </>
  );
}
