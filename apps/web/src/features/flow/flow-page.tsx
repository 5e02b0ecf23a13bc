"use client";

import { checkDocument, findDocument, type FlowDocument } from "@sluice/documents";
import { type ReactNode, useMemo } from "react";
import { MissingDocument } from "@/features/documents/missing-document";
import { ProblemBadge } from "@/features/documents/problem-badge";
import { ParametersPanel } from "@/features/parameters/panel/parameters-panel";
import { RunButton } from "@/features/runs/run-button";
import { useRouteName } from "@/lib/use-route-name";
import { useSearchParam } from "@/lib/use-search-param";
import { useMembership, useSaveDocument, useWorkspace } from "@/lib/workspace";
import { LinkButton } from "@/ui/button";
import { PageHeader } from "@/ui/page";
import { ProblemList } from "@/ui/problem-list";
import { FlowGraph } from "./flow-graph";

function Flow({ flow }: { flow: FlowDocument }): ReactNode {
  const workspace = useWorkspace();
  const { href, can } = useMembership();
  const save = useSaveDocument();
  const [selected, select] = useSearchParam("operator");
  const problems = useMemo(() => checkDocument(workspace, flow), [workspace, flow]);
  return (
    <>
      <PageHeader
        title={flow.name}
        parents={[{ label: "Flows", href: href("/flows") }]}
        status={<ProblemBadge problems={problems} />}
        actions={
          <>
            <LinkButton href={href(`/runs?target=${encodeURIComponent(flow.name)}`)}>Runs</LinkButton>
            <RunButton target={flow.name} />
          </>
        }
      />
      <div className="flex min-h-0 flex-1">
        <div className="flex min-w-0 flex-1 flex-col">
          <div className="min-h-0 flex-1">
            <FlowGraph flow={flow} problems={problems} selected={selected} onSelect={select} />
          </div>
          <ProblemList
            problems={problems}
            onSelect={({ at }) => select(at?.operator ?? "")}
            className="max-h-56 overflow-y-auto border-t p-3"
          />
        </div>
        <div className="w-96 shrink-0 border-l">
          <ParametersPanel
            workspace={workspace}
            document={flow}
            onChange={can("editor") ? save : undefined}
            onFocusOperator={select}
          />
        </div>
      </div>
    </>
  );
}

export function FlowPage(): ReactNode {
  const name = useRouteName();
  const { href } = useMembership();
  const flow = findDocument(useWorkspace(), "flow", name);
  return flow ? (
    <Flow flow={flow} />
  ) : (
    <MissingDocument kind="flow" name={name} list={{ label: "Flows", href: href("/flows") }} />
  );
}
