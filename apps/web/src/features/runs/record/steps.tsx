import { findDocument } from "@sluice/documents";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useTRPC } from "@/lib/api";
import { formatNumber } from "@/lib/format";
import { useShowMore } from "@/lib/use-show-more";
import { Badge } from "@/ui/badge";
import { Section } from "@/ui/page";
import { Table, Td, Th, Tr } from "@/ui/table";
import { RunStatusBadge } from "../run-status";
import type { RunRecord } from "./use-run";

/** Every step of a plan, including those that only assign, were skipped or have not started. */
export function Steps({ run }: { run: RunRecord }): ReactNode {
  const { data, refetch } = useQuery(useTRPC().runs.steps.queryOptions({ id: run.id }));
  useEffect(() => void refetch(), [refetch, run.version]);
  const states = new Map(data?.steps.map((step) => [step.name, step]));
  const [shown, showMore] = useShowMore(findDocument(run.launch.snapshot, "plan", run.target)?.steps ?? []);
  return (
    <Section title="Steps">
      <Table
        label="Steps"
        head={
          <>
            <Th className="w-32">Status</Th>
            <Th>Step</Th>
            <Th>Result</Th>
            <Th className="text-right">Rows written</Th>
          </>
        }
      >
        {shown.map(({ name }) => {
          const state = states.get(name);
          const values = Object.entries(state?.values ?? {}).map(([key, value]) => `${key} = ${value}`);
          return (
            <Tr key={name}>
              <Td>{state ? <RunStatusBadge status={state.status} /> : <Badge>Not started</Badge>}</Td>
              <Td className="font-medium">{name}</Td>
              <Td className="wrap-anywhere text-muted">
                {state?.error ?? state?.reason ?? (values.join(", ") || "–")}
              </Td>
              <Td className="text-right tabular-nums">
                {typeof state?.rows === "number" ? formatNumber(state.rows) : "–"}
              </Td>
            </Tr>
          );
        })}
      </Table>
      {showMore}
    </Section>
  );
}
