"use client";

import { findDocument } from "@sluice/documents";
import { type ReactNode, useState } from "react";
import { MissingDocument } from "@/features/documents/missing-document";
import { useRouteName } from "@/lib/use-route-name";
import { useMembership, useWorkspace } from "@/lib/workspace";
import { FlowDesigner } from "./flow-designer";

function Opened({ name }: { name: string }): ReactNode {
  const { href } = useMembership();
  const stored = findDocument(useWorkspace(), "flow", name);
  // The editor stays if someone deletes the flow, so that its draft can still be saved.
  const [opened, setOpened] = useState(stored);
  if (stored && !opened) setOpened(stored);
  return opened ? (
    <FlowDesigner opened={opened} />
  ) : (
    <MissingDocument kind="flow" name={name} list={{ label: "Flows", href: href("/flows") }} />
  );
}

export function FlowPage(): ReactNode {
  const name = useRouteName();
  return <Opened key={name} name={name} />;
}
