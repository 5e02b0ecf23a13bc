"use client";

import type { ReactNode } from "react";
import { OpenedDocument } from "@/features/documents/opened-document";
import { FlowDesigner } from "./flow-designer";

export function FlowPage(): ReactNode {
  return <OpenedDocument kind="flow" Editor={FlowDesigner} />;
}
