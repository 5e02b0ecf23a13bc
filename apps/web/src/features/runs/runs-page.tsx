"use client";

import { RUN_STATUSES } from "@sluice/api/shared";
import { CirclePlay } from "lucide-react";
import type { ReactNode } from "react";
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

export function RunsPage(): ReactNode {
  const { href } = useMembership();
  const targets = useWorkspace().documents.flatMap(({ kind, name }) =>
    ["flow", "task", "plan"].includes(kind) ? name : [],
  );
  const [target, setTarget] = useSearchParam("target");
  const [status, setStatus] = useSearchParam("status");
  const [trigger, setTrigger] = useSearchParam("trigger");
  const filter = {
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
        </div>
        <RunList filter={filter} empty={empty} />
      </PageBody>
    </>
  );
}
