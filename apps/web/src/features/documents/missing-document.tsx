"use client";

import type { DocumentKind } from "@sluice/documents";
import type { ReactNode } from "react";
import { KINDS } from "@/lib/routes";
import { LinkButton } from "@/ui/button";
import { PageHeader } from "@/ui/page";
import { EmptyState } from "@/ui/states";

/** The page at the address of a document that does not exist. */
export function MissingDocument({
  kind,
  name,
  list,
}: {
  kind: DocumentKind;
  name: string;
  list: { label: string; href: string };
}): ReactNode {
  return (
    <>
      <PageHeader title={name} parents={[list]} />
      <EmptyState
        icon={KINDS[kind].icon}
        title={`No ${kind} is named ${name}`}
        action={<LinkButton href={list.href}>Go to {list.label}</LinkButton>}
      >
        It may have been renamed or deleted.
      </EmptyState>
    </>
  );
}
